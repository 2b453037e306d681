#pragma once

#include <optional>
#include <vector>

#include "coach/proof/proof.hpp"
#include "solver/odds/analysis.hpp"

namespace minesweeper::coach {

/// Returns what the numbers prove without the total of mines. `analysis` is that of `position`, with the total.
[[nodiscard]] solver::Analysis analysisWithoutTotal(const Position& position, const solver::Analysis& analysis);

/// Finds the easiest proof of one of the goal's cells, which must all be provable. It uses the mine count only if
/// `withoutTotal` proves none of them. Returns nothing if the budget runs out.
[[nodiscard]] std::optional<Proof> easiestProof(ProofGoal goal, const Position& position,
                                                const solver::Analysis& withoutTotal);

/// Returns the pattern of a provable cell's easiest proof. It is cheaper than `easiestProof`: it seeks only chains.
[[nodiscard]] Pattern easiestPattern(Cell cell, CellContent is, const Position& position,
                                     const solver::Analysis& withoutTotal);

}  // namespace minesweeper::coach
