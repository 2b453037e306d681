#pragma once

#include "view/items.hpp"
#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper::window {

[[nodiscard]] int minWidthOfRanking(const Painter& painter, const view::Ranking& ranking);
[[nodiscard]] int heightOfRanking(const Painter& painter, const view::Ranking& ranking, int width);

/// Draws a ranking. If it is too narrow, the action's label is left out first, and then the bars.
[[nodiscard]] WidgetResult drawRanking(Painter& painter, const WidgetContext& context, const view::Ranking& ranking);

}  // namespace minesweeper::window
