#pragma once

#include <vector>

#include "wording/hint_text.hpp"

namespace minesweeper {

/// `proofSteps` for a proof that has steps. Its numbers are lettered in the order in which they come up.
[[nodiscard]] std::vector<HintStep> chainSteps(const Proof& proof, const Position& position, MarkStyle style);

}  // namespace minesweeper
