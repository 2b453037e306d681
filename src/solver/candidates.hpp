#pragma once

#include <vector>

#include "solver/look_ahead.hpp"

namespace minesweeper {

/// Whether the cell's number is plainly known already, so that to reveal it can tell nothing.
[[nodiscard]] bool tellsNothing(const Knowledge& knowledge, Spot spot);

/// The few guesses that are worth a look ahead, the safest first.
[[nodiscard]] std::vector<Spot> candidatesIn(const Dilemma& dilemma);

}  // namespace minesweeper
