#pragma once

#include "dealing/deal_monitor.hpp"

namespace minesweeper::dealing {

/// Draws random boards, one a step, until the request accepts one, so every acceptable board is equally likely. For
/// no-guess rules the solver runs without its bound, so which attempt wins does not depend on how the solver works.
[[nodiscard]] Steps<std::optional<Layout>> searchByRejection(DealRequest request, int attempts, DealMonitor monitor);

}  // namespace minesweeper::dealing
