#pragma once

#include "view/items.hpp"
#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper {

[[nodiscard]] int minWidthOfRanking(const Painter& painter, const Ranking& ranking);
[[nodiscard]] int heightOfRanking(const Painter& painter, const Ranking& ranking, int width);

/// Draws a ranking. If it is too narrow, the action's label is left out first, and then the bars.
[[nodiscard]] WidgetResult drawRanking(Painter& painter, const WidgetContext& context, const Ranking& ranking);

}  // namespace minesweeper
