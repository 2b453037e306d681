#pragma once

#include "coach/review/lost_clicks.hpp"
#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Such as "143 clicks; the fewest is 111."
[[nodiscard]] Message clicksSentence(int clicks, const solver::Clearing& perfect);

/// Says what a click cost, and marks the better move and the chords that the perfect game makes nearby. The click
/// itself is left to the cursor.
[[nodiscard]] HintStep lostClickStep(const coach::LostClick& click, MarkStyle style);

}  // namespace minesweeper::wording
