#pragma once

#include <cstdint>
#include <vector>

#include "dealing/rules.hpp"
#include "engine/layout.hpp"

namespace minesweeper::dealing {

/// Lists the cells that the first reveal keeps free of mines, in reading order.
[[nodiscard]] std::vector<Cell> mineFreeCells(const DealRequest& request);

/// Places the mines at random, in linear time at any density. Every layout that keeps those cells free is equally
/// likely. Each `attempt` is an independent draw from the request's seed.
[[nodiscard]] Layout dealRandom(const DealRequest& request, std::uint64_t attempt = 0);

}  // namespace minesweeper::dealing
