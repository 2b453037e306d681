#pragma once

#include <utility>
#include <vector>

#include "solver/odds/layout_counter.hpp"

namespace minesweeper::solver {

/// A position together with the count of its layouts and the odds of its cells. It can be changed and counted again
/// cheaply, which is how the look ahead tries out moves.
class CountedPosition {
public:
    explicit CountedPosition(Knowledge knowledge) : knowledge_(std::move(knowledge)) {}

    /// Counts the layouts and finds the odds, on a small budget. False if the position is too costly to look ahead in.
    [[nodiscard]] bool countForLookAhead();

    /// Gives access to change the position, or to replace it by another of the same board. Count again after that.
    [[nodiscard]] Knowledge& knowledge() { return knowledge_; }
    /// Settles all that the front of `spot` proves without the total of mines. It does not count the layouts.
    [[nodiscard]] CountOutcome proveFrontAt(Spot spot, Budget budget);
    /// Counts the layouts. The odds in the fronts are not known until `findOdds`.
    [[nodiscard]] CountOutcome count(Budget& budget);
    /// Computes the odds in the fronts, and settles the cells that turn out certain. `count` must have returned `Done`.
    void findOdds();
    /// Computes the odds in one unknown cell, and settles nothing. `count` must have returned `Done`.
    [[nodiscard]] double findOddsAt(Spot spot);

    [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
    [[nodiscard]] const LayoutCounter& counter() const { return counter_; }
    [[nodiscard]] const Fronts& fronts() const { return counter_.fronts(); }
    [[nodiscard]] Weight layouts() const { return counter_.layouts(); }
    [[nodiscard]] const MineRange& minesIn(int front) const { return counter_.minesIn(front); }
    [[nodiscard]] int untouchedCount() const { return counter_.untouchedCount(); }
    [[nodiscard]] double untouchedOdds() const { return untouchedOdds_; }
    [[nodiscard]] bool isUntouched(Spot spot) const {
        return knowledge_[spot] == CellStatus::Unknown && !fronts().contains(spot);
    }
    /// Returns the odds of a mine in an unknown cell.
    [[nodiscard]] double oddsAt(Spot spot) const {
        return fronts().contains(spot) ? odds_[fronts().indexOf(spot)] : untouchedOdds_;
    }
    /// Returns the odds that a spot can never show a number, because it is a mine or off the board.
    [[nodiscard]] double oddsOfNoNumberAt(Spot spot) const {
        const CellStatus fact = knowledge_[spot];
        if (fact == CellStatus::Unknown) return oddsAt(spot);
        return fact == CellStatus::Mine || fact == CellStatus::Outside ? 1 : 0;
    }

private:
    void settleIfCertain(Chance chance);

    Knowledge knowledge_;
    LayoutCounter counter_{LayoutCounter::Reuse::Fronts};
    std::vector<double> odds_;  ///< For each member of the fronts.
    double untouchedOdds_ = 0;
};

}  // namespace minesweeper::solver
