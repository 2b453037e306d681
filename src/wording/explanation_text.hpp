#pragma once

#include <vector>

#include "coach/proof/explanation.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Explains a cell that the player asked about. The first step marks it `Played` and says what it is, and `reasonSteps`
/// follow.
[[nodiscard]] std::vector<HintStep> explanationSteps(const coach::Explanation& explanation, const Position& position,
                                                     MarkStyle style);

/// Gives the reason for an explanation: the cell's proof, or else two possible layouts and its pocket. It may be empty.
[[nodiscard]] std::vector<HintStep> reasonSteps(const coach::Explanation& explanation, const Position& position,
                                                MarkStyle style);

}  // namespace minesweeper::wording
