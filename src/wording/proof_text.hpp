#pragma once

#include <vector>

#include "wording/hint_text.hpp"

namespace minesweeper {

/// The numbers to look at, and then the reason, a step at a time.
[[nodiscard]] std::vector<HintStep> proofSteps(const Proof& proof, const Position& position, MarkStyle style);

void addHighlights(HintStep& step, HighlightKind kind, const auto& cells) {
    for (const Cell cell : cells) step.highlights.push_back({cell, kind});
}

/// Marks `cells` and gives the clause "... are safe". If any is flagged, the clause is that those flags are wrong.
[[nodiscard]] Message concludeSafe(HintStep& step, std::vector<Cell> cells, const Position& position, MarkStyle style);

}  // namespace minesweeper
