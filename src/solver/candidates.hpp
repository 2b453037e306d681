#pragma once

#include <span>
#include <vector>

#include "solver/traps.hpp"

namespace minesweeper {

/// Returns the odds that a cell is safe, raised by the layouts that a later 50/50 would lose anyway.
[[nodiscard]] double safetyWithRelief(Spot spot, const Reckoning& dilemma, std::span<const TrapRelief> relief);

/// Picks the few guesses that are worth a look ahead, the safest first. `stuck` must have no safe cell.
[[nodiscard]] std::vector<Spot> candidatesIn(const Reckoning& dilemma, std::span<const TrapRelief> relief);

}  // namespace minesweeper
