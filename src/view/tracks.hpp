#pragma once

#include <span>

#include "replay/clicks.hpp"

namespace minesweeper {

/// What a replay has left on the board so far, in the pixels of its recording. It borrows both lists.
struct Tracks {
    std::span<const Point> path;
    std::span<const Click> clicks;
    int cellSize = standardCellSize;
};

}  // namespace minesweeper
