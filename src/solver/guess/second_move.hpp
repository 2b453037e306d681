#pragma once

#include <vector>

#include "solver/guess/fifty_fifty_discount.hpp"

namespace minesweeper::solver {

/// A cell that the look ahead reveals after a guess has shown its number.
struct SecondMove {
    Spot spot = 0;
    int unknownAround = 0;
    int informativeCells = 0;  ///< How many safe cells can give information. With none, this move is a guess.
    double odds = 0;
    FiftyFiftyDiscount discount;
    double share = 0;  ///< Of the layouts before it, those in which it shows the number that is being tried.
};

/// Picks the moves worth trying in `trial`, which is `stuck` after a guess: the safe cell that is likeliest to prove
/// more cells, or else the two safest guesses. Returns none if so many cells are safe that one says little. `spare` is
/// scratch space for counting.
[[nodiscard]] std::vector<SecondMove> secondMovesIn(const CountedPosition& trial, const CountedPosition& stuck,
                                                    CountedPosition& spare, Budget& budget);

}  // namespace minesweeper::solver
