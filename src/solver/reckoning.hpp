#pragma once

#include <utility>
#include <vector>

#include "solver/census.hpp"

namespace minesweeper {

/// A position with its layouts counted, and the odds of its cells. A dilemma is one in which no cell is safe.
class Reckoning {
public:
    explicit Reckoning(Knowledge knowledge) : knowledge_(std::move(knowledge)) {}

    /// Counts the layouts and finds the odds. It fails for a position that would be too costly to look ahead in.
    [[nodiscard]] bool reckonDilemma();

    /// It may be changed, or replaced by other knowledge of the same board. The layouts must then be counted again.
    [[nodiscard]] Knowledge& knowledge() { return knowledge_; }
    /// Settles all that the fronts prove without the total, and counts nothing.
    [[nodiscard]] Outcome proveByNumbers(Budget budget);
    [[nodiscard]] Outcome count(Budget& budget);
    /// After a count that is `Done`. It also settles the cells of the fronts that turn out to be certain.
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
    /// Of a mine in an unknown cell.
    [[nodiscard]] double oddsAt(Spot spot) const {
        return fronts().contains(spot) ? odds_[fronts().indexOf(spot)] : untouchedOdds_;
    }
    /// The odds that any spot can never show a number, since it is a mine or off the board.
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
