#pragma once

#include <stop_token>
#include <string>

#include "engine/game.hpp"
#include "play/session.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper::app {

/// A file or a pasted text that has been read.
struct Opened {
    replay::Document document;   ///< A position may be an impossible one.
    bool isNoGuessCode = false;  ///< A board from a share code, which needs no guess from its start.
};

/// Whether a file has the extension of a database, such as a backup or another device's `minesweeper.db`.
[[nodiscard]] bool isDataFile(const std::filesystem::path& path);

/// Reads pasted text, or throws `UserError`. It is slow, so call it on a worker.
[[nodiscard]] Opened openedByPasting(const std::string& text, const std::stop_token& stop);

/// The setup for playing `board`. One that came as a code and needs no guess opens at its start.
[[nodiscard]] play::GameSetup setupOfOpened(const Board& board, bool isNoGuessCode);

/// Reads a typed code, whatever spaces it has, or throws `UserError`. It is slow, so call it on a worker.
[[nodiscard]] Opened openedByCode(std::string_view typed, const std::stop_token& stop);

}  // namespace minesweeper::app
