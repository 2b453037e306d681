#pragma once

#include <vector>

#include "coach/review/verdict.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Returns the label of a verdict, or the more exact "Poor guess" or "Unavoidable guess".
[[nodiscard]] TextKey verdictLabel(const coach::Judgement& judgement);

/// Sums up the verdict on a reveal in one line. It refers to a better guess by the highlight `Guess`.
[[nodiscard]] Message verdictSentence(const coach::Judgement& judgement, MarkStyle style);

/// Gives the verdict on the played cell, and then says what was better. The first highlight is the played cell.
[[nodiscard]] HintStep verdictStep(const coach::Critique& critique, MarkStyle style);
/// Gives the verdict as the reason for a loss. It leaves the fatal cell unmarked, since the board shows that.
[[nodiscard]] HintStep lossStep(const coach::Loss& loss, MarkStyle style);

/// Explains a move in full: `verdictStep`, the reasons for the played cell, and those for the safe cell or better
/// guess.
[[nodiscard]] std::vector<HintStep> critiqueSteps(const coach::Critique& critique, const Position& before,
                                                  MarkStyle style);

}  // namespace minesweeper::wording
