#pragma once

#include <vector>

#include "replay/recording.hpp"

namespace minesweeper {

/// When each 3BV of a game was done, earliest first, up to its first ending.
using Splits = std::vector<GameTime>;

/// Each 3BV as one cell that opens with it: the lone cells, and a 0 of each opening.
[[nodiscard]] std::vector<Cell> workCellsOf(const std::shared_ptr<const Layout>& layout);

/// `work` is that of the game's last layout.
[[nodiscard]] Splits splitsOf(const Recording& recording, const std::vector<Cell>& work);

/// A part of a board's 3BV, as two games went through it.
struct Stretch {
    int firstBbbv = 0;
    int lastBbbv = 0;
    GameTime from{};    ///< In our game.
    GameTime to{};      ///< In our game.
    GameTime gained{};  ///< How much longer theirs took over the same part.
};

/// Cuts the 3BV that both games did into at most ten equal parts.
[[nodiscard]] std::vector<Stretch> stretchesOf(const Splits& ours, const Splits& theirs);

}  // namespace minesweeper
