#pragma once

#include <string>

#include "cli/output.hpp"
#include "replay/recording.hpp"
#include "replay/summary.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

/// These give the figures as one flat object. A game's has the keys of a board's, and more.
[[nodiscard]] Json boardFiguresAsJson(Difficulty difficulty, BoardMetrics metrics, int zini);
[[nodiscard]] Json gameFiguresAsJson(const GameFacts& facts, const Summary& summary, int zini);

/// These give the figures as text: a heading, then a line for each figure with its explanation.
[[nodiscard]] std::string boardFiguresAsText(const Wording& words, Difficulty difficulty, BoardMetrics metrics,
                                             int zini);
[[nodiscard]] std::string gameFiguresAsText(const Wording& words, const GameFacts& facts, const Summary& summary,
                                            int zini);

}  // namespace minesweeper
