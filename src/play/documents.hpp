#pragma once

#include <filesystem>
#include <string>

#include "engine/game.hpp"
#include "replay/formats/files.hpp"
#include "view/board_view.hpp"

namespace minesweeper {

// These two are slow, and refuse what cannot be read. A position may be an impossible one.
[[nodiscard]] Document documentInFile(const std::filesystem::path& file);
[[nodiscard]] Document documentInPaste(const std::string& text);

/// Whether `position` was copied from `game`, which is still running: in whole or in part, and perhaps with a slip.
[[nodiscard]] bool isPositionOf(const Position& position, const Game& game);

}  // namespace minesweeper
