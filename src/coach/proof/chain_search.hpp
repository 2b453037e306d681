#pragma once

#include <span>
#include <vector>

#include "coach/proof/evidence.hpp"
#include "coach/proof/proof.hpp"

namespace minesweeper::coach {

inline constexpr int longestChain = 6;
inline constexpr int effortOfOneNumber = 2;
inline constexpr int effortOfAPair = 5;
inline constexpr int effortOfHardestChain = longestChain * effortOfAPair;

/// A series of proof steps, each of which rests only on the evidence and on the steps before it.
using Chain = std::vector<ProofStep>;

/// Rates how hard a step is for a player to see.
[[nodiscard]] constexpr int effortOf(const ProofStep& step) { return step.greater ? effortOfAPair : effortOfOneNumber; }

/// Finds short chains over `numbers` whose last step reaches the goal, by rising effort. It stops where no further
/// chain could be the easiest, or where the first would take more than `mostEffort`.
[[nodiscard]] std::vector<Chain> chainsTo(const ProofGoal& goal, std::span<const Cell> numbers,
                                          const Evidence& evidence, int mostEffort = effortOfHardestChain);

}  // namespace minesweeper::coach
