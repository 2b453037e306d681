#pragma once

#include <filesystem>
#include <string>

#include "engine/game.hpp"
#include "replay/formats/files.hpp"
#include "view/board_view.hpp"

namespace minesweeper {

// These two are slow, and refuse an impossible position as well as what cannot be read.
[[nodiscard]] Document documentInFile(const std::filesystem::path& file);
[[nodiscard]] Document documentInPaste(const std::string& text);

/// Whether `position` could have been copied from `game`, which is still running.
[[nodiscard]] bool isPositionOf(const Position& position, const Game& game);

}  // namespace minesweeper
