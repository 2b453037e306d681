#pragma once

#include <span>
#include <vector>

#include "solver/binomial.hpp"
#include "solver/tally.hpp"

namespace minesweeper {

/// Ties the fronts and the untouched cells together by the total of mines. The fronts are the leaves of a balanced
/// tree, each node of which counts the arrangements below it by their mines.
class Join {
public:
    /// Says whether the budget was enough.
    [[nodiscard]] bool count(const Sweeps& sweeps, const Tally& tally, int untouched, int mines, Budget& budget);

    /// Of the whole board. The rest may be asked only if there are any.
    [[nodiscard]] Weight layouts() const { return layouts_; }
    [[nodiscard]] double untouchedOdds() const;

    /// Works out `sharesOf`, which is what `Tally::addChancesOf` takes.
    void share();
    [[nodiscard]] std::span<const Weight> sharesOf(int front) const {
        return std::span(shares_).subspan(nodes_[front].first, nodes_[front].size());
    }

    /// The mines in each front, in a layout drawn with equal odds from all.
    [[nodiscard]] std::vector<int> draw(Random& random) const;

    struct Flows {
        std::vector<std::vector<Flow>> ofFronts;  ///< For each number of mines in the front's band.
        std::vector<Flow> ofUntouched;            ///< For each number of mines, from 0.
    };
    /// Gives the layouts random amounts that add up to 0, as swings need them.
    [[nodiscard]] Flows drawFlows(Random& random) const;

private:
    void addNode(int fewest, int most);
    void multiply(Band left, Band right, Band product);
    void weighUntouched();
    void splitFlow(int parent, int mines, std::span<Flow> flows, Random& random) const;
    [[nodiscard]] Weight countAt(const Band& node, int mines) const;
    /// The node after the leaves at `index` has the two nodes from this one as its children.
    [[nodiscard]] int firstChildOf(int index) const { return 2 * (index - leafCount_); }

    int leafCount_ = 0;
    int untouched_ = 0;
    int mines_ = 0;
    std::vector<Band> nodes_;
    std::vector<Weight> counts_;
    std::vector<Weight> shares_;
    std::vector<Weight> rest_;  ///< In the root's band: the ways to put the other mines into the untouched cells.
    Weight layouts_;
    Binomial waysToPlace_;
};

}  // namespace minesweeper
