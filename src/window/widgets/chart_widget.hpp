#pragma once

#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper::window {

/// Draws a chart with its axes, and a tooltip on the point nearest to the pointer, or else on the focused one.
WidgetResult drawChart(Painter& painter, const WidgetContext& context, const view::Chart& chart);

}  // namespace minesweeper::window
