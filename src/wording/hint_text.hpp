#pragma once

#include <span>
#include <vector>

#include "coach/proof/hint.hpp"
#include "dealing/rules.hpp"
#include "wording/highlight.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper::wording {

/// One page of an explanation, as one press of the hint key shows it. No cell has two highlights.
struct HintStep {
    Message title;
    Message text;
    std::vector<Highlight> highlights;
};

/// Puts a hint into one or more steps: whether a safe cell exists, the numbers to look at, and then the reason. A
/// pocket at the cursor comes before them all.
[[nodiscard]] std::vector<HintStep> hintSteps(const coach::Hint& hint, const Position& position, MarkStyle style,
                                              dealing::Rules rules = dealing::Rules::Random);

/// Joins the texts of one or more steps into a paragraph.
[[nodiscard]] Message stepsInFull(std::span<const HintStep> steps);

/// Puts the whole hint into one text, which names cells by their coordinates.
[[nodiscard]] Message hintInFull(const coach::Hint& hint, const Position& position);

}  // namespace minesweeper::wording
