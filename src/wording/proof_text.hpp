#pragma once

#include <vector>

#include "wording/hint_text.hpp"

namespace minesweeper {

/// The numbers to look at, and then the reason, a step at a time.
[[nodiscard]] std::vector<HintStep> proofSteps(const Proof& proof, const Position& position, MarkStyle style);

/// For a cell whose proof is past the bound.
[[nodiscard]] HintStep unexplainedStep(Cell cell, Ground is, const Position& position, MarkStyle style);

void addHighlights(HintStep& step, HighlightKind kind, const auto& cells) {
    for (const Cell cell : cells) step.highlights.push_back({cell, kind});
}

void addIfUnmarked(HintStep& step, Highlight highlight);

/// Marks `cells` and says that they are safe. If any is flagged, it says that those flags are wrong.
[[nodiscard]] Message concludeSafe(HintStep& step, std::vector<Cell> cells, const Position& position, MarkStyle style);

}  // namespace minesweeper
