#pragma once

#include <span>
#include <vector>

#include "solver/odds/arrangement_counter.hpp"
#include "solver/odds/binomial.hpp"

namespace minesweeper::solver {

/// Combines the counts of the separate fronts and the untouched cells into the count for the whole board, under the
/// total of mines. The fronts are the leaves of a balanced tree, and each node counts the arrangements below it by
/// their number of mines.
class FrontCombiner {
public:
    /// Counts the layouts that have `mines` mines in the fronts and the `untouched` cells. False if the budget runs
    /// out.
    [[nodiscard]] bool count(const Sweeps& sweeps, const ArrangementCounter& arrangementCounter, int untouched,
                             int mines, Budget& budget);

    /// Returns the number of layouts of the whole board. The functions below may be called only if it is not zero.
    [[nodiscard]] Weight layouts() const { return layouts_; }
    [[nodiscard]] double untouchedOdds() const;

    /// Works out, for each front and each number of mines in it, the weight of the rest of the board; see `sharesOf`.
    void share();
    [[nodiscard]] std::span<const Weight> sharesOf(int front) const {
        return std::span(shares_).subspan(nodes_[front].first, nodes_[front].size());
    }

    /// Returns the number of mines in each front, in a layout drawn with equal odds from all.
    [[nodiscard]] std::vector<int> draw(Random& random) const;

    struct PartialSums {
        std::vector<std::vector<PartialSum>> ofFronts;  ///< For each number of mines in the front's range.
        std::vector<PartialSum> ofUntouched;            ///< For each number of mines, from 0.
    };
    /// Gives the layouts random amounts that add up to 0, and sums them by number of mines. See `CellChecksum`.
    [[nodiscard]] PartialSums drawPartialSums(Random& random) const;

private:
    void addNode(int fewest, int most);
    void multiply(MineRange left, MineRange right, MineRange product);
    void weighUntouched();
    void splitPartialSum(int parent, int mines, std::span<PartialSum> partials, Random& random) const;
    [[nodiscard]] Weight countAt(const MineRange& node, int mines) const;
    /// Returns the first child of an inner node. The second comes right after it.
    [[nodiscard]] int firstChildOf(int index) const { return 2 * (index - leafCount_); }

    int leafCount_ = 0;
    int untouched_ = 0;
    int mines_ = 0;
    std::vector<MineRange> nodes_;
    std::vector<Weight> counts_;
    std::vector<Weight> shares_;
    std::vector<Weight> rest_;  ///< In the root's range: the ways to put the other mines into the untouched cells.
    Weight layouts_;
    Binomial waysToPlace_;
};

}  // namespace minesweeper::solver
