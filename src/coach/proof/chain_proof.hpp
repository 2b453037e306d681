#pragma once

#include <optional>

#include "coach/proof/proof.hpp"

namespace minesweeper::coach {

class Evidence;
class Prover;

/// Returns the pattern of a step taken by itself.
[[nodiscard]] Pattern patternOf(const ProofStep& step);

/// Finds the easiest proof of the goal that is a short chain of steps, if there is one.
[[nodiscard]] std::optional<Proof> proofByChain(const ProofGoal& goal, const Evidence& evidence, Prover& prover);

}  // namespace minesweeper::coach
