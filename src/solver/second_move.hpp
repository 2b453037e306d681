#pragma once

#include <vector>

#include "solver/traps.hpp"

namespace minesweeper {

/// A cell to reveal after a guess has shown its number.
struct SecondMove {
    Spot spot = 0;
    int unknownAround = 0;
    int tellingCells = 0;  ///< How many safe cells could tell something. With none, this move is a guess too.
    double odds = 0;
    TrapRelief relief;
    double share = 0;  ///< Of the layouts before it, those in which it shows the number that is being tried.
};

/// The moves worth trying in `trial`, which is `dilemma` after a guess: the safe cell that is likeliest to lead on, or
/// else the two safest guesses. None if so many cells are safe that one says little. `spare` is used for counting.
[[nodiscard]] std::vector<SecondMove> secondMovesIn(const Reckoning& trial, const Reckoning& dilemma, Reckoning& spare,
                                                    Budget& budget);

}  // namespace minesweeper
