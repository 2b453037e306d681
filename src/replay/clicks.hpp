#pragma once

#include <cstddef>
#include <vector>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// One move of a log, with when and where it was made and whether it helped.
struct Click {
    std::size_t logIndex = 0;
    GameTime time{};
    Move move;
    Point at;               ///< Where the pointer was, or else the cell's middle.
    bool isUseful = false;  ///< It opened a safe cell, or put the first flag on a mine.
};

/// Lists the moves of a recording, up to the game's first ending.
[[nodiscard]] std::vector<Click> clicksOf(const Recording& recording);

}  // namespace minesweeper::replay
