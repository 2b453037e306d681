#pragma once

#include <vector>

#include "solver/reckoning.hpp"

namespace minesweeper {

/// A trap is a pair of cells or a 2×2 box that may turn out to be a 50/50. It does if its mines can lie in two ways
/// and its witnesses, the cells whose numbers could tell those apart, are all mines. A guess in a trap or at a witness
/// costs less than its odds say, because some of the layouts that it loses would have been lost later.
struct TrapRelief {
    double asPart = 0;     ///< The share of all layouts that traps with this cell in them would lose.
    double asWitness = 0;  ///< The same for the traps that it is a witness of.
    /// One trap accounts for every layout with a mine here. The cell is safe or in a 50/50, so it is best taken at
    /// once.
    bool isSafeOrFiftyFifty = false;
};

/// For each spot. `trial` is used for the counting.
[[nodiscard]] std::vector<TrapRelief> reliefFromTraps(const Reckoning& dilemma, Reckoning& trial, Budget& budget);

}  // namespace minesweeper
