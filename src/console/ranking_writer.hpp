#pragma once

#include "console/sheet.hpp"
#include "view/items.hpp"

namespace minesweeper {

[[nodiscard]] int leastColumnsOf(const Canvas& canvas, const Ranking& ranking);
[[nodiscard]] int linesOfRanking(const Ranking& ranking);

/// A bar is a run of `#`. Where it is narrow, the word for the action goes first, and then the bars.
void writeRanking(const Sheet& sheet, const Ranking& ranking);

}  // namespace minesweeper
