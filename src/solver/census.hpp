#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/layout.hpp"
#include "solver/join.hpp"
#include "solver/sweeper.hpp"

namespace minesweeper {

/// Counts the layouts that fit what is known, in stages, so that a caller pays only for what it asks. It keeps its
/// memory from one position to the next. An untouched cell is an unknown one with no number beside it.
class Census {
public:
    /// Applies the patterns to `knowledge`, and sweeps as many of its fronts as the budget allows.
    [[nodiscard]] Outcome survey(Knowledge& knowledge, Budget& budget);
    /// After a survey that is `Done`: brings in the total of mines.
    [[nodiscard]] Outcome count(const Knowledge& knowledge, Budget& budget);
    /// Both.
    [[nodiscard]] Outcome take(Knowledge& knowledge, Budget& budget);

    // After a survey. Each list of chances lasts until the next is asked for.
    /// If the survey found the position impossible, a number that cannot be met.
    [[nodiscard]] std::optional<Spot> contradiction() const { return contradiction_; }
    [[nodiscard]] const Fronts& fronts() const { return fronts_; }
    [[nodiscard]] int untouchedCount() const { return untouchedCount_; }
    /// What the swept fronts prove without the total.
    [[nodiscard]] std::span<const Chance> certainties();
    /// For the cells of the swept fronts, as if each cell held a mine with odds `density`.
    [[nodiscard]] std::span<const Chance> chancesAtDensity(double density);

    // After a count that is `Done`.
    [[nodiscard]] Weight layouts() const { return join_.layouts(); }
    /// For every cell of every front.
    [[nodiscard]] std::span<const Chance> chances();
    [[nodiscard]] double untouchedOdds() const { return join_.untouchedOdds(); }
    /// One of the layouts, each being equally likely.
    [[nodiscard]] Layout draw(const Knowledge& knowledge, Random& random) const;
    /// For each spot. Only an undecided cell has a swing other than 0.
    [[nodiscard]] std::vector<Swing> swings(const Knowledge& knowledge) const;

private:
    [[nodiscard]] Outcome sweep(const Knowledge& knowledge, const Front& front, Allowance& work);

    Fronts fronts_;
    SweepPlanner planner_;
    Sweeper<1> narrowSweeper_;
    Sweeper<widestSweep / 16> wideSweeper_;
    Sweeps sweeps_;
    Tally tally_;
    Join join_;
    std::vector<Chance> chances_;
    std::optional<Spot> contradiction_;
    int untouchedCount_ = 0;
};

}  // namespace minesweeper
