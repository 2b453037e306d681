#pragma once

#include "engine/game.hpp"

namespace minesweeper::play {

/// Whether `position` was copied from `game`, which is still running: in whole or in part, and perhaps with a slip.
[[nodiscard]] bool isPositionOf(const Position& position, const Game& game);

}  // namespace minesweeper::play
