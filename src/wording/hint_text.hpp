#pragma once

#include <span>
#include <vector>

#include "coach/hint.hpp"
#include "dealing/rules.hpp"
#include "wording/highlight.hpp"
#include "wording/mark_names.hpp"

namespace minesweeper {

/// What one press of the hint key shows. No cell has two highlights.
struct HintStep {
    Message title;
    Message text;
    std::vector<Highlight> highlights;
};

/// At least one step: whether a safe cell exists, then the numbers to look at, then the reason, a step at a time.
/// A pocket at the cursor comes before them all.
[[nodiscard]] std::vector<HintStep> hintSteps(const Hint& hint, const Position& position, MarkStyle style,
                                              Rules rules = Rules::Random);

/// The texts of one or more steps, one after the other.
[[nodiscard]] Message stepsInFull(std::span<const HintStep> steps);

/// The whole hint as one text that needs no picture.
[[nodiscard]] Message hintInFull(const Hint& hint, const Position& position);

}  // namespace minesweeper
