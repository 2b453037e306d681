#pragma once

#include <optional>
#include <vector>

#include "coach/proof.hpp"
#include "coach/prover.hpp"

namespace minesweeper {

/// The pattern of a step taken by itself.
[[nodiscard]] Pattern patternOf(const ProofStep& step);

/// The easiest proof in a few steps.
[[nodiscard]] std::optional<Proof> proofByChain(const Goal& goal, const Evidence& evidence, Prover& prover);

}  // namespace minesweeper
