#pragma once

#include "engine/position.hpp"
#include "view/action.hpp"

namespace minesweeper::play {

/// The next covered cell that way with no flag, or else the edge.
[[nodiscard]] Cell jumpFrom(const Position& position, Cell from, view::Direction direction);

/// Whether it is a number with an undecided cell beside it.
[[nodiscard]] bool hasWorkLeft(const Position& position, Cell cell);

/// The next number in reading order (`step` 1) or against it (-1) with work left, or else `from`.
[[nodiscard]] Cell nextWorkFrom(const Position& position, Cell from, int step);

}  // namespace minesweeper::play
