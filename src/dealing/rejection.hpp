#pragma once

#include "dealing/deal_watch.hpp"

namespace minesweeper {

/// The first random attempt that deduction alone clears, so every such board is equally likely. The solver runs
/// without its bound, so which attempt that is does not depend on how the solver works.
[[nodiscard]] std::optional<Layout> dealByRejection(const DealRequest& request, DealWatch& watch);
/// The same, giving up after `attempts`.
[[nodiscard]] std::optional<Layout> dealByRejection(const DealRequest& request, int attempts, DealWatch& watch);

}  // namespace minesweeper
