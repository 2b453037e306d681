#pragma once

#include "dealing/deal_monitor.hpp"

namespace minesweeper::dealing {

/// Plays a random board and moves one mine wherever deduction stalls, until a whole round needs no move. It finds
/// boards where solvable ones are too rare to draw, but not each with the same odds. It starts afresh
/// when a board turns out below the grade that was asked for.
[[nodiscard]] Steps<std::optional<Layout>> searchByRepair(const DealRequest& request, DealMonitor monitor);

}  // namespace minesweeper::dealing
