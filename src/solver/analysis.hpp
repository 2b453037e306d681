#pragma once

#include <cstdint>
#include <vector>

#include "engine/position.hpp"
#include "solver/budget.hpp"
#include "solver/knowledge.hpp"

namespace minesweeper {

class Census;

/// What follows from a position. Flags are no evidence: a flagged cell is listed like any other covered one.
struct Analysis {
    std::vector<Cell> safe;   ///< Covered cells, in reading order.
    std::vector<Cell> mines;  ///< In reading order.
    /// Of a mine in each cell, and 0 for an open one. A covered cell has exactly 0 or 1 only if it is listed above.
    /// When not `exact`, the others hold estimates.
    CellMap<double> odds;
    /// The lists are complete and the odds are true. Otherwise the solver passed its bound; what it lists is still
    /// proved, but it may have missed that the position is impossible.
    bool exact = true;

    [[nodiscard]] bool isUndecided(Cell cell) const { return odds[cell] > 0 && odds[cell] < 1; }
};

enum class MineTotal : std::uint8_t {
    Used,
    /// Only what the numbers prove is listed, and `exact` says that this is all of it. The odds are estimates.
    Ignored,
};

/// Refuses an impossible position. Any number of threads may call it at once.
[[nodiscard]] Analysis analyse(const Position& position, MineTotal total = MineTotal::Used,
                               Budget budget = standardBudget);

/// The same with the total. A `census` that reuses fronts spares the work on those that it has met before.
[[nodiscard]] Analysis analyse(const Position& position, Census& census);

/// The position with all that `analysis` has proved settled.
[[nodiscard]] Knowledge knowledgeFrom(const Position& position, const Analysis& analysis);

}  // namespace minesweeper
