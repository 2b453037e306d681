#pragma once

#include "console/item_context.hpp"
#include "view/items.hpp"

namespace minesweeper {

[[nodiscard]] int minWidthOfRanking(const Canvas& canvas, const Ranking& ranking);
[[nodiscard]] int heightOfRanking(const Ranking& ranking);

/// Writes a ranking with bars of `#`. If it is too narrow, the action's label is left out first, and then the bars.
void writeRanking(const ItemContext& context, const Ranking& ranking);

}  // namespace minesweeper
