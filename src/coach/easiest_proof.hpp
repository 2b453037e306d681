#pragma once

#include <optional>
#include <vector>

#include "coach/proof.hpp"
#include "solver/analysis.hpp"

namespace minesweeper {

/// What the numbers prove without the total of mines. `analysis` is that of `position`, with the total.
[[nodiscard]] Analysis analysisWithoutTotal(const Position& position, const Analysis& analysis);

/// The easiest proof of one of the goal's cells, which must all be provable. It counts the mines only if `uncounted`,
/// the analysis without the total, has none of them. Nothing past the bound.
[[nodiscard]] std::optional<Proof> easiestProof(Goal goal, const Position& position, const Analysis& uncounted);

/// The pattern of that proof, for one provable cell. It is cheaper, since only a proof in steps has to be found.
[[nodiscard]] Pattern easiestPattern(Cell cell, Ground is, const Position& position, const Analysis& uncounted);

}  // namespace minesweeper
