#pragma once

#include "view/items.hpp"
#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

[[nodiscard]] int leastWidthOfRanking(const Brush& brush, const Ranking& ranking);
[[nodiscard]] int heightOfRanking(const Brush& brush, const Ranking& ranking, int width);

/// Draws a ranking. If it is too narrow, the action's label is left out first, and then the bars.
[[nodiscard]] Outcome drawRanking(Brush& brush, const ItemSpot& spot, const Ranking& ranking);

}  // namespace minesweeper
