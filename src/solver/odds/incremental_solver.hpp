#pragma once

#include <cstddef>
#include <optional>

#include "solver/odds/counted_position.hpp"

namespace minesweeper::solver {

/// A solver that follows one game from move to move, and keeps what it has proved. A proof holds as more cells open,
/// and so does the sweep of a front that they do not touch. So a query's cost grows with the frontier, not the board.
class IncrementalSolver {
public:
    explicit IncrementalSolver(const Position& position);

    /// Updates the solver with the cells that a move on `targets` has opened. `after` is the position after the move.
    void follow(const Neighbours& targets, const Position& after);

    /// Returns what is proved of a cell so far, which includes all that one number or two show.
    [[nodiscard]] CellStatus operator[](Cell cell) const { return knowledge()[knowledge().spotOf(cell)]; }

    /// Decides a cell if the numbers do so without the total of mines, and with it the rest of its front. It costs only
    /// as much as that front. False if the budget ran out first.
    bool proveByNumbers(Cell cell);
    /// Whether the total of mines decides a cell that the numbers leave open. It keeps no such proof. It counts only if
    /// at most `mostLeftToCount` mines or safe cells are left, which bounds the frontier and so the cost.
    [[nodiscard]] bool isDecidedByTotal(Cell cell);
    static constexpr int mostLeftToCount = 500;

    /// The odds of a mine in one cell, beside those of the safest alternatives.
    struct Risk {
        double odds = 0;                       ///< Of a mine in the cell.
        double lowest = 0;                     ///< Of a mine in any covered cell.
        std::optional<double> lowestInPocket;  ///< The same among the cells of its pocket, if it lies in one.
    };
    /// Computes the risk of revealing a covered cell, using the total of mines, and keeps what that proves. Returns
    /// nothing if the budget runs out.
    [[nodiscard]] std::optional<Risk> riskAt(Cell cell);

private:
    [[nodiscard]] const Knowledge& knowledge() const { return counted_.knowledge(); }
    [[nodiscard]] bool count();
    [[nodiscard]] bool hasSafeCell();
    [[nodiscard]] double lowestOdds();
    [[nodiscard]] std::optional<Risk> withPocketOf(Spot spot, Risk risk);

    CountedPosition counted_;
    std::optional<bool> frontIsSolved_;  ///< What `proveByNumbers` said of the counter's front, until either changes.
    std::size_t openedProofs_ = 0;       ///< How many of the first cells of `provedSafe` are open by now.
};

}  // namespace minesweeper::solver
