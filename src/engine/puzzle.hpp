#pragma once

#include <vector>

#include "engine/game.hpp"
#include "engine/layout.hpp"
#include "engine/position.hpp"

namespace minesweeper {

/// The most cells that a puzzle may have.
inline constexpr int mostPuzzleCells = 1024;

/// A board with some cells open from the start.
struct Puzzle {
    Layout layout;
    std::vector<Cell> open;  ///< Safe cells, in reading order.

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Starts a game on a puzzle. As in any game, an open 0 opens its neighbours.
[[nodiscard]] Game gameOf(const Puzzle& puzzle);

/// Lists the open cells of a position, in reading order.
[[nodiscard]] std::vector<Cell> openCellsOf(const Position& position);

}  // namespace minesweeper
