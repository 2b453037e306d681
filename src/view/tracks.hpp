#pragma once

#include <span>

#include "replay/clicks.hpp"

namespace minesweeper::view {

/// What a replay has left on the board so far, in the pixels of its recording. It borrows both lists.
struct Tracks {
    std::span<const replay::Point> path;
    std::span<const replay::Click> clicks;
    int cellSize = replay::standardCellSize;
};

}  // namespace minesweeper::view
