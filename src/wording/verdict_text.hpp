#pragma once

#include <vector>

#include "coach/verdict.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {

/// The verdict's label, or "Poor guess" or "Unavoidable guess".
[[nodiscard]] TextKey verdictLabel(const Judgement& judgement);

/// A line on a reveal. It speaks of a better guess as marked `Guess`.
[[nodiscard]] Message verdictSentence(const Judgement& judgement, MarkStyle style);

/// The verdict, on the played cell first and then on what was better. Its first highlight is the played cell.
[[nodiscard]] HintStep verdictStep(const Critique& critique, MarkStyle style);
/// The same as the reason for a loss. It leaves the fatal cell unmarked, since the board shows that.
[[nodiscard]] HintStep lossStep(const Loss& loss, MarkStyle style);

/// `verdictStep`, then the reasons for the played cell, and then those for the safe cell or the better guess.
[[nodiscard]] std::vector<HintStep> critiqueSteps(const Critique& critique, const Position& before, MarkStyle style);

}  // namespace minesweeper
