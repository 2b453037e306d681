#pragma once

#include <memory>

#include "dealing/deal_watch.hpp"
#include "dealing/search.hpp"

namespace minesweeper {

/// Finds the first random attempt that the request accepts, so every such board is equally likely. For no-guess rules
/// the solver runs without its bound, so which attempt that is does not depend on how the solver works.
[[nodiscard]] std::unique_ptr<BoardSearch> searchByRejection(const DealRequest& request, int attempts, DealWatch watch);

}  // namespace minesweeper
