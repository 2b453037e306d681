#pragma once

#include <vector>

#include "coach/practice/question.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// States a practice question, with the mistake marked `Played` and the cells around it `Shared`. It gives no answer
/// away.
[[nodiscard]] HintStep questionStep(const coach::Question& question, MarkStyle style);

/// Explains a question's solution in one or more steps: its proof, or the best guess and its reason.
[[nodiscard]] std::vector<HintStep> solutionSteps(const coach::Question& question, MarkStyle style);

/// Tells the player that a move does not count as an answer to the question.
[[nodiscard]] Message noAnswerSentence();

}  // namespace minesweeper::wording
