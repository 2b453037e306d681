#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/layout.hpp"
#include "solver/join.hpp"
#include "solver/sweeper.hpp"

namespace minesweeper {

/// Counts the layouts that fit what is known, in stages, so that a caller pays only for what it asks. It keeps its
/// memory from one position to the next. An untouched cell is an unknown one with no number beside it.
class Census {
public:
    enum class Reuse : std::uint8_t {
        Nothing,
        /// A front that an earlier survey has met is not swept or tallied again. All must be of the same board.
        Fronts,
    };
    Census() = default;
    explicit Census(Reuse reuse) : reuse_(reuse) {}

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
    /// The fewest and the most mines that a front can hold, whatever the total.
    [[nodiscard]] const Band& minesIn(int front) const { return tally_.bandOf(sweeps_.all[front]); }
    /// For every cell of every front.
    [[nodiscard]] std::span<const Chance> chances();
    [[nodiscard]] double untouchedOdds() const { return join_.untouchedOdds(); }
    /// One of the layouts, each being equally likely.
    [[nodiscard]] Layout draw(const Knowledge& knowledge, Random& random) const;
    /// For each spot. Only an undecided cell has a swing other than 0. Of the untouched cells, `untouched` lists either
    /// all or just one, which then gets the sum of their swings.
    [[nodiscard]] std::vector<Swing> swings(const Knowledge& knowledge, std::span<const Spot> untouched) const;

private:
    struct KeptSweep {
        Sweep sweep;
        std::int64_t work = 0;
    };

    [[nodiscard]] bool isCrowded() const;
    void forgetFronts();
    [[nodiscard]] Outcome sweepOrReuse(const Knowledge& knowledge, const Front& front, Allowance& work);
    [[nodiscard]] Outcome sweep(const Knowledge& knowledge, const Front& front, Allowance& work);

    Reuse reuse_ = Reuse::Nothing;
    std::unordered_map<std::uint64_t, KeptSweep> kept_;  ///< By the front's fingerprint.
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
