#pragma once

#include <cstddef>
#include <optional>

#include "solver/reckoning.hpp"

namespace minesweeper {

/// What has been proved so far in one game. A proof holds as more cells open, and so does the sweep of a front that
/// they do not touch. So the cost of a question grows with the frontier, and not with the board.
class Ledger {
public:
    explicit Ledger(const Position& position);

    /// Takes in the cells that a move with these targets has opened.
    void follow(const Neighbours& targets, const Position& after);

    /// What is proved of a cell so far, which includes all that the patterns show.
    [[nodiscard]] Fact operator[](Cell cell) const { return knowledge()[knowledge().spotOf(cell)]; }

    /// Proves all that follows from the numbers without the total. Says whether that lay within the solver's bound.
    bool proveByNumbers();

    struct Risk {
        double odds = 0;                       ///< Of a mine in the cell.
        double lowest = 0;                     ///< Of a mine in any covered cell.
        std::optional<double> lowestInPocket;  ///< The same among the cells of its pocket, if it lies in one.
    };
    /// Of revealing a covered cell. It uses the total, and keeps what it proves. Nothing past the bound.
    [[nodiscard]] std::optional<Risk> riskAt(Cell cell);

private:
    [[nodiscard]] const Knowledge& knowledge() const { return reckoning_.knowledge(); }
    [[nodiscard]] bool hasSafeCell();
    [[nodiscard]] double lowestOdds();
    [[nodiscard]] std::optional<Risk> withPocketOf(Spot spot, Risk risk);

    Reckoning reckoning_;
    std::optional<bool> numbersAreSolved_;  ///< What `proveByNumbers` said, if no cell has opened since.
    std::size_t openedProofs_ = 0;          ///< So many of the first cells that were proved safe are open by now.
};

}  // namespace minesweeper
