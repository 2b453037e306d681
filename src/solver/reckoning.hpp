#pragma once

#include <utility>
#include <vector>

#include "solver/census.hpp"

namespace minesweeper {

/// A position together with the count of its layouts and the odds of its cells. It can be changed and counted again
/// cheaply, which is how the look ahead tries out moves.
class Reckoning {
public:
    explicit Reckoning(Knowledge knowledge) : knowledge_(std::move(knowledge)) {}

    /// Counts the layouts and finds the odds, on a small budget. False if the position is too costly to look ahead in.
    [[nodiscard]] bool reckonDilemma();

    /// Gives access to change the position, or to replace it by another of the same board. Count again after that.
    [[nodiscard]] Knowledge& knowledge() { return knowledge_; }
    /// Settles all that the fronts prove without the total of mines. It does not count the layouts.
    [[nodiscard]] Outcome proveByNumbers(Budget budget);
    /// Counts the layouts. The odds in the fronts are not known until `findOdds`.
    [[nodiscard]] Outcome count(Budget& budget);
    /// Computes the odds in the fronts, and settles the cells that turn out certain. `count` must have returned `Done`.
    void findOdds();

    [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
    [[nodiscard]] const Census& census() const { return census_; }
    [[nodiscard]] const Fronts& fronts() const { return census_.fronts(); }
    [[nodiscard]] Weight layouts() const { return census_.layouts(); }
    [[nodiscard]] const Band& minesIn(int front) const { return census_.minesIn(front); }
    [[nodiscard]] int untouchedCount() const { return census_.untouchedCount(); }
    [[nodiscard]] double untouchedOdds() const { return untouchedOdds_; }
    [[nodiscard]] bool isUntouched(Spot spot) const {
        return knowledge_[spot] == Fact::Unknown && !fronts().contains(spot);
    }
    /// Returns the odds of a mine in an unknown cell.
    [[nodiscard]] double oddsAt(Spot spot) const {
        return fronts().contains(spot) ? odds_[fronts().indexOf(spot)] : untouchedOdds_;
    }
    /// Returns the odds that a spot can never show a number, because it is a mine or off the board.
    [[nodiscard]] double oddsOfSilenceAt(Spot spot) const {
        const Fact fact = knowledge_[spot];
        if (fact == Fact::Unknown) return oddsAt(spot);
        return fact == Fact::Mine || fact == Fact::Outside ? 1 : 0;
    }

private:
    void settleIfCertain(Chance chance);

    Knowledge knowledge_;
    Census census_{Census::Reuse::Fronts};
    std::vector<double> odds_;  ///< For each member of the fronts.
    double untouchedOdds_ = 0;
};

}  // namespace minesweeper
