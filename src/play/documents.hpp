#pragma once

#include <stop_token>
#include <string>

#include "engine/game.hpp"
#include "play/session.hpp"
#include "replay/formats/files.hpp"

namespace minesweeper {

struct Opened {
    Document document;           ///< A position may be an impossible one.
    bool isNoGuessCode = false;  ///< A board from a share code, which needs no guess from its start.
};

/// Is slow, and refuses what cannot be read.
[[nodiscard]] Opened openedByPasting(const std::string& text, const std::stop_token& stop);

/// A board that came as a code and needs no guess opens at its start.
[[nodiscard]] GameSetup setupOfOpened(const Board& board, bool isNoGuessCode);

/// Is slow, and refuses what is no share code. Spaces and line breaks in it do not count.
[[nodiscard]] GameSetup setupOfCode(std::string_view typed, const std::stop_token& stop);

/// Whether `position` was copied from `game`, which is still running: in whole or in part, and perhaps with a slip.
[[nodiscard]] bool isPositionOf(const Position& position, const Game& game);

}  // namespace minesweeper
