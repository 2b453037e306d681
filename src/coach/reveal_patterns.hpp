#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "coach/pattern.hpp"
#include "coach/review.hpp"
#include "solver/ledger.hpp"

namespace minesweeper {

/// Whether a number beside a safe cell has all its mines flagged, which is how most cells are opened.
[[nodiscard]] bool hasFullyFlaggedNumber(Cell cell, const Position& position, const Ledger& ledger);

/// The pattern of the easiest proof that `cell` is that, if the numbers prove it without the total of mines. `ledger`
/// must be that of `position`, and must never have used the total.
[[nodiscard]] std::optional<Pattern> patternByNumbers(Cell cell, Ground is, const Position& position, Ledger& ledger);

/// For each reveal of `review`, the pattern of its own cell's easiest proof. Nothing for a cell that had no proof.
/// It costs a proof for each reveal, which is why `reviewOf` leaves it out.
[[nodiscard]] std::vector<std::optional<Pattern>> patternsOfReveals(const Recording& recording, const Review& review,
                                                                    const std::stop_token& stop = {});

}  // namespace minesweeper
