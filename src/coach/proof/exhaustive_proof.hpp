#pragma once

#include <optional>
#include <span>

#include "coach/proof/proof.hpp"

namespace minesweeper::coach {

class Evidence;
class Prover;

// Proofs that are not told in steps. Each needs a goal that it can prove, and returns nothing if the budget runs out.

/// Proves a cell by checking every arrangement. Of the nearest few cells, it takes the one that needs fewest numbers.
[[nodiscard]] std::optional<Proof> proofByArrangements(const ProofGoal& goal, const Evidence& evidence, Prover& prover);

/// Proves a cell with the total of mines. `knownMines` are all that the numbers prove without it, flagged or not.
[[nodiscard]] std::optional<Proof> proofByCount(const ProofGoal& goal, const Evidence& evidence,
                                                std::span<const Cell> knownMines);

}  // namespace minesweeper::coach
