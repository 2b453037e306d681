#pragma once

#include <vector>

#include "coach/explanation.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {

/// At least one step: what the cell is, with the cell marked `Played`, and then `reasonSteps`.
[[nodiscard]] std::vector<HintStep> explanationSteps(const Explanation& explanation, const Position& position,
                                                     MarkStyle style);

/// The cell's proof; or two ways in which the mines may lie, and its pocket. There may be no step.
[[nodiscard]] std::vector<HintStep> reasonSteps(const Explanation& explanation, const Position& position,
                                                MarkStyle style);

}  // namespace minesweeper
