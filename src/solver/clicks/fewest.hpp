#pragma once

#include <vector>

#include "engine/game.hpp"
#include "engine/steps.hpp"
#include "solver/clicks/chord_sweep.hpp"

namespace minesweeper::solver {

/// A way to clear a board for a player who knows its mines. Each move is one click.
struct Clearing {
    std::vector<Move> moves;
    int lowerBound = 0;  ///< No way takes fewer clicks.

    [[nodiscard]] int clicks() const { return static_cast<int>(moves.size()); }
    /// Whether it is proved to take the fewest.
    [[nodiscard]] bool isExact() const { return clicks() == lowerBound; }
};

/// Finds the fewest reveals, flags and chords that win a game from where it stands. The game must have its mines, and
/// not be lost. The moves start near `near`. Past the limits, they are the best that were found, and from the start of
/// a game never more than greedy ZiNi.
[[nodiscard]] Steps<Clearing> fewestClicks(Game game, Cell near, SweepLimits limits = {});

}  // namespace minesweeper::solver
