#pragma once

#include <string>

#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper::window {

/// Draws `label` at the left of `rect`, and returns the rest for its control, which needs `least` pixels.
[[nodiscard]] Rect besideLabel(Painter& painter, Rect rect, const std::string& label, int least);

/// Measures the closed list without its label. A very long option does not count in full.
[[nodiscard]] int widthOfOptions(const Painter& painter, const view::PickList& list);

/// Draws a drop-down list. The page decides whether it is open, so that keys work as they do in the console.
[[nodiscard]] WidgetResult drawPickList(Painter& painter, const WidgetContext& context, const view::PickList& list);
[[nodiscard]] WidgetResult drawSwitch(Painter& painter, const WidgetContext& context, const view::Switch& toggle);
[[nodiscard]] WidgetResult drawSlider(Painter& painter, const WidgetContext& context, const view::Slider& slider);
void drawProgressBar(Painter& painter, Rect rect, const view::ProgressBar& bar);

}  // namespace minesweeper::window
