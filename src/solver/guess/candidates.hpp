#pragma once

#include <span>
#include <vector>

#include "solver/guess/fifty_fifty_discount.hpp"

namespace minesweeper::solver {

/// Returns the odds that a cell is safe, raised by the layouts that a later 50/50 would lose anyway.
[[nodiscard]] double adjustedSafety(Spot spot, const CountedPosition& stuck,
                                    std::span<const FiftyFiftyDiscount> discount);

/// Picks the few guesses that are worth a look ahead, the safest first. `stuck` must have no safe cell.
[[nodiscard]] std::vector<Spot> candidatesIn(const CountedPosition& stuck,
                                             std::span<const FiftyFiftyDiscount> discount);

}  // namespace minesweeper::solver
