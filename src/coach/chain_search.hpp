#pragma once

#include <span>
#include <vector>

#include "coach/evidence.hpp"
#include "coach/proof.hpp"

namespace minesweeper {

inline constexpr int longestChain = 6;

/// Steps that each rest only on the evidence and on those before them.
using Chain = std::vector<ProofStep>;

/// How hard a step is to see.
[[nodiscard]] constexpr int effortOf(const ProofStep& step) { return step.greater ? 5 : 2; }

/// Short chains over `numbers` whose last step reaches the goal, by rising effort. It stops where no further chain
/// could be the easiest.
[[nodiscard]] std::vector<Chain> chainsTo(const Goal& goal, std::span<const Cell> numbers, const Evidence& evidence);

}  // namespace minesweeper
