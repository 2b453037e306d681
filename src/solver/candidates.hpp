#pragma once

#include <span>
#include <vector>

#include "solver/traps.hpp"

namespace minesweeper {

/// A cell's safety, with the layouts added that would be lost to traps anyway.
[[nodiscard]] double safetyWithRelief(Spot spot, const Reckoning& dilemma, std::span<const TrapRelief> relief);

/// The few guesses that are worth a look ahead, the safest first.
[[nodiscard]] std::vector<Spot> candidatesIn(const Reckoning& dilemma, std::span<const TrapRelief> relief);

}  // namespace minesweeper
