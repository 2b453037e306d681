#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/layout.hpp"
#include "solver/odds/front_combiner.hpp"
#include "solver/odds/sweeper.hpp"

namespace minesweeper::solver {

/// Counts the mine layouts that fit what is known, and derives odds and random layouts from the count. It works in two
/// stages, `sweepFronts` and `count`, so that a caller pays only for what it needs, and it keeps its buffers from one
/// position to the next. An untouched cell is an unknown one with no number beside it.
class LayoutCounter {
public:
    /// What is cached from one position to the next.
    enum class Reuse : std::uint8_t {
        Nothing,
        /// A front that was seen before is not swept or counted again. All positions must be of the same board.
        Fronts,
    };
    LayoutCounter() = default;
    explicit LayoutCounter(Reuse reuse) : reuse_(reuse) {}

    /// The first stage: applies the patterns to `knowledge`, and sweeps as many of its fronts as the budget allows.
    [[nodiscard]] CountOutcome sweepFronts(Knowledge& knowledge, Budget& budget);
    /// Does the same for only the front that `spot` lies in. The second stage cannot follow it.
    [[nodiscard]] CountOutcome sweepFrontAt(Spot spot, Knowledge& knowledge, Budget& budget);
    /// The second stage: counts the layouts that have the right total of mines. The first must have returned `Done`.
    [[nodiscard]] CountOutcome count(const Knowledge& knowledge, Budget& budget);
    /// Runs both stages.
    [[nodiscard]] CountOutcome sweepAndCount(Knowledge& knowledge, Budget& budget);

    // Valid after the first stage. Each list of chances lasts until the next is asked for.

    /// Returns a number that cannot be met, if the first stage found the position impossible.
    [[nodiscard]] std::optional<Spot> contradiction() const { return contradiction_; }
    [[nodiscard]] const Fronts& fronts() const { return fronts_; }
    [[nodiscard]] int untouchedCount() const { return untouchedCount_; }
    /// Lists the cells that the swept fronts prove safe or a mine without the total.
    [[nodiscard]] std::span<const Chance> certainties();
    /// Estimates the odds in the swept fronts, as if each cell held a mine with odds `density`.
    [[nodiscard]] std::span<const Chance> chancesAtDensity(double density);

    // Valid after the second stage has returned `Done`.

    [[nodiscard]] Weight layouts() const { return combiner_.layouts(); }
    /// Returns the fewest and the most mines that a front can hold, whatever the total.
    [[nodiscard]] const MineRange& minesIn(int front) const {
        return arrangementCounter_.mineRangeOf(sweeps_.all[front]);
    }
    /// Computes the exact odds of every cell of every front.
    [[nodiscard]] std::span<const Chance> chances();
    [[nodiscard]] double untouchedOdds() const { return combiner_.untouchedOdds(); }
    /// Draws one of the layouts at random, each being equally likely.
    [[nodiscard]] Layout draw(const Knowledge& knowledge, Random& random) const;
    /// Computes the checksum of each spot; only an undecided cell has one other than 0. `untouched` lists either all
    /// untouched cells or just one, which then gets the sum of their checksums.
    [[nodiscard]] std::vector<CellChecksum> checksums(const Knowledge& knowledge,
                                                      std::span<const Spot> untouched) const;

private:
    struct CachedSweep {
        Sweep sweep;
        std::int64_t work = 0;
    };

    [[nodiscard]] CountOutcome sweepFoundFronts(const Knowledge& knowledge, Budget& budget);
    [[nodiscard]] bool isCacheFull() const;
    void clearCache();
    [[nodiscard]] CountOutcome sweepOrReuse(const Knowledge& knowledge, const Front& front, Allowance& work);
    [[nodiscard]] CountOutcome sweep(const Knowledge& knowledge, const Front& front, Allowance& work);

    Reuse reuse_ = Reuse::Nothing;
    std::unordered_map<std::uint64_t, CachedSweep> cache_;  ///< By the front's fingerprint.
    Fronts fronts_;
    SweepPlanner planner_;
    Sweeper<1> narrowSweeper_;
    Sweeper<widestSweep / 16> wideSweeper_;
    Sweeps sweeps_;
    ArrangementCounter arrangementCounter_;
    FrontCombiner combiner_;
    std::vector<Chance> chances_;
    std::optional<Spot> contradiction_;
    int untouchedCount_ = 0;
};

}  // namespace minesweeper::solver
