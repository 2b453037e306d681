#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/proof/ambiguity.hpp"
#include "coach/proof/proof.hpp"
#include "solver/odds/analysis.hpp"

namespace minesweeper::coach {

/// What the solver can say about a covered cell.
enum class Finding : std::uint8_t {
    Safe,
    Mine,
    Undecided,
    TooComplex,  ///< Not decided within the solver's bound.
};

/// What can be known of one covered cell, and why.
struct Explanation {
    Cell cell;
    Finding finding = Finding::TooComplex;
    double odds = 0;                     ///< Of a mine; an estimate if `TooComplex`.
    std::optional<Proof> proof;          ///< The easiest one, for a safe cell or a mine, unless that is past the bound.
    std::optional<Ambiguity> ambiguity;  ///< For an undecided cell that a number touches.
    std::vector<Cell> pocket;            ///< The one that an undecided cell lies in, if any.
};

/// Explains why a cell is safe, a mine or undecided. Throws UserError if the position is impossible or the cell is
/// open. Thread-safe.
[[nodiscard]] Explanation explainCell(const Position& position, Cell cell);
/// Does the same for a caller that already has `analyse(position)`.
[[nodiscard]] Explanation explainCell(const Position& position, const solver::Analysis& analysis, Cell cell);

/// Explains what could have been opened instead of `played`: of the nearest safe cells, the one with the easiest proof.
/// It has no flag, unless they all do. Returns nothing if no cell is safe.
[[nodiscard]] std::optional<Explanation> explainSafeCellNear(const Position& position, const solver::Analysis& analysis,
                                                             Cell played);

}  // namespace minesweeper::coach
