#pragma once

#include <optional>

#include "dealing/deal_monitor.hpp"
#include "dealing/rules.hpp"
#include "engine/steps.hpp"

namespace minesweeper::dealing {

/// Whether a board is evil: it needs no guess from `start` and no step wider than 5, and each third of the game has at
/// least two hard steps.
[[nodiscard]] bool isEvil(const Layout& layout, Cell start);

/// Builds an evil board along with its solution. From the last hard step on, it deals the cells that no number touches
/// again and again, until they give the next one.
[[nodiscard]] Steps<std::optional<Layout>> searchForEvil(const DealRequest& request, DealMonitor monitor);

}  // namespace minesweeper::dealing
