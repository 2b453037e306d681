#pragma once

#include <vector>

#include "coach/proof/argument.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Explains an argument: first the clues to look at, and then each of its steps, which names few cells.
[[nodiscard]] std::vector<HintStep> argumentSteps(const coach::Argument& argument, const Position& position,
                                                  MarkStyle style);

}  // namespace minesweeper::wording
