#pragma once

#include "coach/proof/contradiction.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Explains an impossible position: outlines the numbers, and names the contradiction in one sentence.
[[nodiscard]] HintStep contradictionStep(const coach::Contradiction& contradiction, const Position& position,
                                         MarkStyle style);

}  // namespace minesweeper::wording
