#pragma once

#include "console/sheet.hpp"
#include "view/items.hpp"

namespace minesweeper {

[[nodiscard]] int leastColumnsOf(const Canvas& canvas, const Ranking& ranking);
[[nodiscard]] int linesOfRanking(const Ranking& ranking);

/// Writes a ranking with bars of `#`. If it is too narrow, the action's label is left out first, and then the bars.
void writeRanking(const Sheet& sheet, const Ranking& ranking);

}  // namespace minesweeper
