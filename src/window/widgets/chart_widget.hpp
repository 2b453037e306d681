#pragma once

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

/// Draws a chart with its axes, and a tooltip on the point nearest to the pointer, or else on the focused one.
Outcome drawChart(Brush& brush, const ItemSpot& spot, const Chart& chart);

}  // namespace minesweeper
