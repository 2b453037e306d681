#pragma once

#include <string>

#include "cli/output.hpp"
#include "replay/recording.hpp"
#include "replay/summary.hpp"
#include "wording/wording.hpp"

namespace minesweeper::cli {

/// These give the figures as one flat object. A game's has the keys of a board's, and more.
[[nodiscard]] Json boardFiguresAsJson(Difficulty difficulty, BoardMetrics metrics, int zini);
[[nodiscard]] Json gameFiguresAsJson(const replay::GameFacts& facts, const replay::Summary& summary, int zini);

/// These give the figures as text: a heading, then a line for each figure with its explanation.
[[nodiscard]] std::string boardFiguresAsText(const wording::Wording& words, Difficulty difficulty, BoardMetrics metrics,
                                             int zini);
[[nodiscard]] std::string gameFiguresAsText(const wording::Wording& words, const replay::GameFacts& facts,
                                            const replay::Summary& summary, int zini);

}  // namespace minesweeper::cli
