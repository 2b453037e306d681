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

    /// Proves all that follows from the numbers without the total of mines. False if the budget ran out first.
    bool proveByNumbers();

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
    [[nodiscard]] bool hasSafeCell();
    [[nodiscard]] double lowestOdds();
    [[nodiscard]] std::optional<Risk> withPocketOf(Spot spot, Risk risk);

    CountedPosition counted_;
    std::optional<bool> numbersAreSolved_;  ///< What `proveByNumbers` said, if no cell has opened since.
    std::size_t openedProofs_ = 0;          ///< How many of the first cells of `provedSafe` are open by now.
};

}  // namespace minesweeper::solver
