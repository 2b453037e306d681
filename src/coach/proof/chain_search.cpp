#include "coach/proof/chain_search.hpp"

#include <functional>
#include <queue>

#include "coach/proof/cells.hpp"
#include "solver/odds/containers.hpp"

namespace minesweeper::coach {
namespace {

/// A number and the cells that may still hold its mines.
struct OpenNumber {
    Need need;
    Neighbours cells;
    [[nodiscard]] bool decidesAlone() const { return need.mines == 0 || need.mines == cells.size(); }
};

ProofStep stepOfOne(const OpenNumber& number) {
    if (number.need.mines == 0) return {.lesser = number.need, .safe = number.cells};
    return {.lesser = number.need, .mines = number.cells};
}

std::optional<ProofStep> stepOfPair(const OpenNumber& lesser, const OpenNumber& greater) {
    if (greater.need.mines < lesser.need.mines) return std::nullopt;
    const auto isOwn = [&](Cell cell) { return !areNeighbours(cell, lesser.need.number); };
    if (greater.need.mines - lesser.need.mines != std::ranges::count_if(greater.cells, isOwn)) return std::nullopt;

    ProofStep step{.lesser = lesser.need, .greater = greater.need};
    for (const Cell cell : greater.cells) {
        if (areNeighbours(cell, lesser.need.number)) {
            step.shared.add(cell);
        } else {
            step.mines.add(cell);
        }
    }
    for (const Cell cell : lesser.cells) {
        if (!areNeighbours(cell, greater.need.number)) step.safe.add(cell);
    }
    if (step.mines.size() + step.safe.size() == 0) return std::nullopt;
    return step;
}

/// Decides cells in the order of the effort that they take, as a shortest-path search reaches places.
class ChainSearch {
public:
    ChainSearch(std::span<const Cell> numbers, int mostEffort, const Evidence& evidence)
        : evidence_(&evidence),
          mostEffort_(mostEffort),
          indexOfNumber_(evidence.grid(), none),
          decidedBy_(evidence.grid(), none) {
        numbers_.reserve(numbers.size());
        for (const Cell number : numbers) {
            indexOfNumber_[number] = solver::sizeOf(numbers_);
            numbers_.push_back(openNumberAt(number));
        }
        links_.reserve(2 * numbers.size());
        for (const Cell number : numbers) examine(number);
    }

    std::vector<Chain> run(const ProofGoal& goal) {
        const auto isWanted = [&](Cell cell) { return std::ranges::binary_search(goal.cells, cell); };
        std::vector<Chain> chains;
        while (!queue_.empty() && queue_.top().first <= mostEffort_) {
            const auto [effort, index] = queue_.top();
            queue_.pop();
            if (std::ranges::none_of(links_[index].step.cellsFound(goal.is), isWanted)) {
                settleCellsOf(index);
                continue;
            }
            if (chains.empty()) mostEffort_ = effort <= plainEffort ? effort : effort + spareEffort;
            chains.push_back(chainEndingIn(index));
        }
        return chains;
    }

private:
    static constexpr int none = -1;
    /// No named pattern is easier than two single numbers.
    static constexpr int plainEffort = 4;
    /// A named pattern may beat a chain of less effort, and a chain may turn out to have a spare number.
    static constexpr int spareEffort = 4;

    struct Link {
        ProofStep step;
        solver::StaticVector<int> before;  ///< All the links that it rests on, directly or not.
    };
    using Entry = std::pair<int, int>;  ///< The effort of a link's whole chain, and its index.

    [[nodiscard]] OpenNumber openNumberAt(Cell number) const {
        OpenNumber open{{number, evidence_->needOf(number)}, {}};
        for (const Cell cell : evidence_->undecidedAround(number)) {
            if (decidedBy_[cell] == none) {
                open.cells.add(cell);
            } else if (hasCell(links_[decidedBy_[cell]].step.mines, cell)) {
                --open.need.mines;
            }
        }
        return open;
    }

    void examine(Cell number) {
        const OpenNumber& ours = numbers_[indexOfNumber_[number]];
        if (ours.cells.size() == 0) return;
        if (ours.decidesAlone()) {
            offer(stepOfOne(ours));
            return;
        }
        if (mostEffort_ < effortOfAPair) return;
        forEachWithin(2, number, evidence_->grid(), [&](Cell other) {
            if (other == number || indexOfNumber_[other] == none) return;
            const OpenNumber& theirs = numbers_[indexOfNumber_[other]];
            if (theirs.decidesAlone()) return;
            if (const auto step = stepOfPair(ours, theirs)) offer(*step);
            if (const auto step = stepOfPair(theirs, ours)) offer(*step);
        });
    }

    void addLinksAround(Cell number, std::vector<int>& links) const {
        forEachWithin(1, number, evidence_->grid(), [&](Cell cell) {
            const int index = decidedBy_[cell];
            if (index == none) return;
            links.push_back(index);
            links.insert(links.end(), links_[index].before.begin(), links_[index].before.end());
        });
    }

    void offer(const ProofStep& step) {
        std::vector<int>& before = scratch_;
        before.clear();
        addLinksAround(step.lesser.number, before);
        if (step.greater) addLinksAround(step.greater->number, before);
        std::ranges::sort(before);
        before.erase(std::unique(before.begin(), before.end()), before.end());
        if (solver::sizeOf(before) >= longestChain) return;

        Link link{step, {}};
        int effort = effortOf(step);
        for (const int index : before) {
            link.before.add(index);
            effort += effortOf(links_[index].step);
        }
        if (effort > mostEffort_ + spareEffort) return;
        queue_.emplace(effort, solver::sizeOf(links_));
        links_.push_back(link);
    }

    void settleCellsOf(int index) {
        std::vector<Cell> changed;
        for (const Neighbours& cells : {links_[index].step.mines, links_[index].step.safe}) {
            for (const Cell cell : cells) {
                if (decidedBy_[cell] != none) continue;
                decidedBy_[cell] = index;
                forEachWithin(1, cell, evidence_->grid(), [&](Cell near) {
                    if (indexOfNumber_[near] != none) changed.push_back(near);
                });
            }
        }
        changed = distinctCells(std::move(changed));
        for (const Cell number : changed) numbers_[indexOfNumber_[number]] = openNumberAt(number);
        for (const Cell number : changed) examine(number);
    }

    [[nodiscard]] Chain chainEndingIn(int last) const {
        Chain chain;
        for (const int index : links_[last].before) chain.push_back(links_[index].step);
        chain.push_back(links_[last].step);
        return chain;
    }

    const Evidence* evidence_;
    int mostEffort_;  ///< Of a chain that is still of use.
    std::vector<OpenNumber> numbers_;
    CellMap<int> indexOfNumber_;
    CellMap<int> decidedBy_;
    std::vector<Link> links_;
    std::vector<int> scratch_;  ///< Saves an allocation for each offer.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

std::vector<Chain> chainsTo(const ProofGoal& goal, std::span<const Cell> numbers, const Evidence& evidence,
                            int mostEffort) {
    return ChainSearch(numbers, mostEffort, evidence).run(goal);
}

}  // namespace minesweeper::coach
