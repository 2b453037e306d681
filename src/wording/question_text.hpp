#pragma once

#include <vector>

#include "coach/question.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper {

/// The task, with the mistake marked `Played` and the rest of the place `Shared`. It gives no answer away.
[[nodiscard]] HintStep questionStep(const Question& question, MarkStyle style);

/// At least one step: the proof of the solution, or the best guess and its reason.
[[nodiscard]] std::vector<HintStep> solutionSteps(const Question& question, MarkStyle style);

/// For a move that `judgeAnswer` does not take as an answer.
[[nodiscard]] Message noAnswerSentence();

}  // namespace minesweeper
