#pragma once

#include <cstdint>
#include <vector>

#include "dealing/rules.hpp"
#include "engine/layout.hpp"

namespace minesweeper {

/// The cells that the first reveal keeps free of mines, in reading order.
[[nodiscard]] std::vector<Cell> sparedCells(const DealRequest& request);

/// Every layout that spares those cells is equally likely. Takes linear time at any density.
/// Each `attempt` is an independent draw from the request's seed.
[[nodiscard]] Layout dealRandom(const DealRequest& request, std::uint64_t attempt = 0);

}  // namespace minesweeper
