#pragma once

#include <optional>
#include <vector>

#include "coach/proof.hpp"
#include "coach/prover.hpp"

namespace minesweeper {

/// The pattern of a step taken by itself.
[[nodiscard]] Pattern patternOf(const ProofStep& step);

/// The easiest proof in a few steps that one of `wanted` is safe, the nearest on a tie. `wanted` is in reading order.
[[nodiscard]] std::optional<Proof> proofByChain(const std::vector<Cell>& wanted, Cell near, const Evidence& evidence,
                                                Prover& prover);

}  // namespace minesweeper
