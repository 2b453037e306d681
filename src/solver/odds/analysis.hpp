#pragma once

#include <cstdint>
#include <vector>

#include "engine/position.hpp"
#include "solver/odds/budget.hpp"

namespace minesweeper::solver {

class LayoutCounter;
class Knowledge;

/// The solver's result for a position: the safe cells, the mines and each cell's odds. Flags are no evidence, so a
/// flagged cell is listed like any other covered one.
struct Analysis {
    std::vector<Cell> safe;   ///< Covered cells, in reading order.
    std::vector<Cell> mines;  ///< In reading order.
    /// The probability of a mine in each cell, and 0 for an open one. A covered cell has exactly 0 or 1 only if it is
    /// listed above. When not `exact`, the others hold estimates.
    CellMap<double> odds;
    /// Whether the lists are complete and the odds are true. If not, the solver's budget ran out: what it lists is
    /// still proved, but it may have missed that the position is impossible.
    bool exact = true;

    [[nodiscard]] bool isUndecided(Cell cell) const { return odds[cell] > 0 && odds[cell] < 1; }
};

/// Whether the solver may use the board's total number of mines.
enum class MineTotal : std::uint8_t {
    Used,
    /// Only what the numbers prove is listed, and `exact` says that this is all of it. The odds are estimates.
    Ignored,
};

/// Solves a position; this is the solver's entry point. Throws UserError if the position is impossible. Thread-safe.
[[nodiscard]] Analysis analyse(const Position& position, MineTotal total = MineTotal::Used,
                               Budget budget = standardBudget);

/// Solves a position with the total of mines, using the caller's counter. One that reuses fronts skips the work on
/// those that it has seen before.
[[nodiscard]] Analysis analyse(const Position& position, LayoutCounter& counter);

/// Builds the `Knowledge` of a position, with every cell that `analysis` has proved marked as safe or a mine.
[[nodiscard]] Knowledge knowledgeFrom(const Position& position, const Analysis& analysis);

}  // namespace minesweeper::solver
