#pragma once

#include <vector>

#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Explains a proof: first the numbers to look at, and then the reason, a step at a time.
[[nodiscard]] std::vector<HintStep> proofSteps(const coach::Proof& proof, const Position& position, MarkStyle style);

/// Says that a cell is safe or a mine, where its proof is too large to explain.
[[nodiscard]] HintStep unexplainedStep(Cell cell, CellContent is, const Position& position, MarkStyle style);

/// Highlights each of `cells`.
void addHighlights(HintStep& step, HighlightKind kind, const auto& cells) {
    for (const Cell cell : cells) step.highlights.push_back({cell, kind});
}

/// Adds the highlight, unless its cell already has one.
void addIfUnmarked(HintStep& step, Highlight highlight);

/// Marks `cells` and says that they are safe. If any is flagged, it says that those flags are wrong.
[[nodiscard]] Message concludeSafe(HintStep& step, std::vector<Cell> cells, const Position& position, MarkStyle style);

}  // namespace minesweeper::wording
