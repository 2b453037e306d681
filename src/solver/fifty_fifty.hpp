#pragma once

#include <optional>

#include "solver/fronts.hpp"

namespace minesweeper {

/// A cell of a 50/50 that no number can ever decide. It must be risked some time, and the sooner it is, the more use
/// its number may be. Also covers two such cells that may both be safe.
[[nodiscard]] std::optional<Spot> findFiftyFifty(const Knowledge& knowledge, const Fronts& fronts);

}  // namespace minesweeper
