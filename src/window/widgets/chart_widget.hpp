#pragma once

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

/// With its axes, and a tooltip on the point that the pointer is nearest to, or else on the one with the focus.
Outcome drawChart(Brush& brush, const ItemSpot& spot, const Chart& chart);

}  // namespace minesweeper
