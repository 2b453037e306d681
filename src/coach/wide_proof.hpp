#pragma once

#include <optional>
#include <vector>

#include "coach/proof.hpp"
#include "coach/prover.hpp"

namespace minesweeper {

// Proofs that are not told in steps. Each takes a goal that its means can reach, and gives nothing past the bound.

/// The one with the fewest numbers, among those of the nearest few cells.
[[nodiscard]] std::optional<Proof> proofByArrangements(const Goal& goal, const Evidence& evidence, Prover& prover);

/// `knownMines` are all that the numbers prove without the count, flagged or not.
[[nodiscard]] std::optional<Proof> proofByCount(const Goal& goal, const Evidence& evidence,
                                                std::span<const Cell> knownMines);

}  // namespace minesweeper
