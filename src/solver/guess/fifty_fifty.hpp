#pragma once

#include <optional>

#include "solver/odds/fronts.hpp"

namespace minesweeper::solver {

/// Finds a cell of a 50/50 that no number can ever decide, or of two such cells that may both be safe. It must be
/// risked some time, and the sooner that is, the more use its number may be.
[[nodiscard]] std::optional<Spot> findFiftyFifty(const Knowledge& knowledge, const Fronts& fronts);

}  // namespace minesweeper::solver
