#pragma once

#include <vector>

#include "solver/odds/counted_position.hpp"

namespace minesweeper::solver {

/// How much less a guess costs than its odds say, because a later 50/50 would have lost some of the same layouts.
///
/// A pair of cells or a 2×2 box becomes a 50/50 if its mines can lie in two ways and its witnesses, the cells whose
/// numbers could tell those apart, are all mines. A guess in such a shape, or at a witness, gets the discount.
struct FiftyFiftyDiscount {
    double asPart = 0;     ///< The share of all layouts that 50/50s with this cell in them would lose.
    double asWitness = 0;  ///< The same for the 50/50s that it is a witness of.
    /// Whether one such shape accounts for every layout with a mine here. The cell is then best revealed at once.
    bool isSafeOrFiftyFifty = false;
};

/// Computes the discount of each spot in a position with no safe cell. `trial` is scratch space for counting.
[[nodiscard]] std::vector<FiftyFiftyDiscount> fiftyFiftyDiscounts(const CountedPosition& stuck, CountedPosition& trial,
                                                                  Budget& budget);

}  // namespace minesweeper::solver
