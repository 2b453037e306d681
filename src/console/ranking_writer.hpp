#pragma once

#include "console/item_context.hpp"
#include "view/items.hpp"

namespace minesweeper::console {

[[nodiscard]] int minWidthOfRanking(const Canvas& canvas, const view::Ranking& ranking);
[[nodiscard]] int heightOfRanking(const view::Ranking& ranking);

/// Writes a ranking with bars of `#`. If it is too narrow, the action's label is left out first, and then the bars.
void writeRanking(const ItemContext& context, const view::Ranking& ranking);

}  // namespace minesweeper::console
