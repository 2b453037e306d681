#pragma once

#include <vector>

#include "wording/hint_text.hpp"

namespace minesweeper::wording {

/// Does the work of `proofSteps` for a proof of several deductions. Its numbers get letters in the order of first use.
[[nodiscard]] std::vector<HintStep> chainSteps(const coach::Proof& proof, const Position& position, MarkStyle style);

}  // namespace minesweeper::wording
