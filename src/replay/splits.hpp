#pragma once

#include <vector>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// The time at which each 3BV of a game was solved, earliest first. What an undo took back does not count.
using Splits = std::vector<GameTime>;

/// Returns one cell for each 3BV of a layout: every lone cell, and one 0 of each opening.
[[nodiscard]] std::vector<Cell> bbbvCellsOf(const std::shared_ptr<const Layout>& layout);

/// Computes the splits of a game. `bbbvCells` is `bbbvCellsOf` its last layout.
[[nodiscard]] Splits splitsOf(const Recording& recording, const std::vector<Cell>& bbbvCells);

/// A range of a board's 3BV, and how the times of two games compare over it.
struct SplitSegment {
    int firstBbbv = 0;
    int lastBbbv = 0;
    GameTime from{};    ///< When our game began the segment.
    GameTime to{};      ///< When our game finished it.
    GameTime gained{};  ///< How much longer theirs took over the same part.
};

/// Compares two games over the 3BV that both solved, in at most ten equal segments.
[[nodiscard]] std::vector<SplitSegment> compareSplits(const Splits& ours, const Splits& theirs);

}  // namespace minesweeper::replay
