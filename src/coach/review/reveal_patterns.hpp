#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "coach/proof/pattern.hpp"
#include "coach/review/review.hpp"
#include "solver/odds/incremental_solver.hpp"

namespace minesweeper::coach {

/// Whether a number beside a safe cell has all its mines flagged, which is how most cells are opened.
[[nodiscard]] bool hasFullyFlaggedNumber(Cell cell, const Position& position, const solver::IncrementalSolver& solver);

/// Returns the pattern of the easiest proof that `cell` is what `is` says, if the numbers prove that without the total
/// of mines. `solver` must be at `position`, and must never have used the total.
[[nodiscard]] std::optional<Pattern> patternByNumbers(Cell cell, CellContent is, const Position& position,
                                                      solver::IncrementalSolver& solver);

/// Returns, for each reveal of `review`, the pattern of its cell's easiest proof, or nothing if it had no proof. It
/// costs a proof for each reveal, which is why `reviewOf` leaves it out.
[[nodiscard]] std::vector<std::optional<Pattern>> patternsOfReveals(const replay::Recording& recording,
                                                                    const Review& review,
                                                                    const std::stop_token& stop = {});

}  // namespace minesweeper::coach
