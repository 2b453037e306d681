#pragma once

#include "coach/verdict.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper {

/// One sentence on a reveal that had these odds of a mine.
[[nodiscard]] Message verdictSentence(Verdict verdict, double odds);

/// One sentence on why the game was lost. It speaks of `loss.safeCell` as marked `Safe`.
[[nodiscard]] Message lossSentence(const Loss& loss, MarkStyle style);

}  // namespace minesweeper
