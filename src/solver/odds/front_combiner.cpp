#include "solver/odds/front_combiner.hpp"

#include <algorithm>
#include <cassert>

#include "solver/odds/weighted_sampler.hpp"

namespace minesweeper::solver {
namespace {

/// A product of two `Weight`s, on the way up and on the way down, against one of doubles.
constexpr int costOfAJoinProduct = 12;

}  // namespace

bool FrontCombiner::count(const Sweeps& sweeps, const ArrangementCounter& arrangementCounter, int untouched, int mines,
                          Budget& budget) {
    untouched_ = untouched;
    mines_ = mines;
    nodes_.clear();
    counts_.clear();
    nodes_.reserve(2 * sweeps.all.size() + 1);
    counts_.reserve(128);
    for (const Sweep& sweep : sweeps.all) {
        const MineRange& range = arrangementCounter.mineRangeOf(sweep);
        nodes_.push_back({range.fewest, range.most, sizeOf(counts_)});
        for (int each = range.fewest; each <= range.most; ++each)
            counts_.push_back(arrangementCounter.arrangements(sweep, each));
    }
    if (nodes_.empty()) {
        addNode(0, 0);
        counts_.back() = Weight(1);
    }

    leafCount_ = sizeOf(nodes_);
    for (int child = 0; child + 1 < sizeOf(nodes_); child += 2) {
        const MineRange left = nodes_[child];
        const MineRange right = nodes_[child + 1];
        if (!budget.products.spend(std::int64_t{costOfAJoinProduct} * left.size() * right.size())) return false;
        addNode(left.fewest + right.fewest, left.most + right.most);
        multiply(left, right, nodes_.back());
    }
    weighUntouched();
    return true;
}

void FrontCombiner::addNode(int fewest, int most) {
    nodes_.push_back({fewest, most, sizeOf(counts_)});
    counts_.resize(counts_.size() + nodes_.back().size());
}

void FrontCombiner::multiply(MineRange left, MineRange right, MineRange product) {
    for (int inLeft = 0; inLeft < left.size(); ++inLeft) {
        for (int inRight = 0; inRight < right.size(); ++inRight) {
            counts_[product.first + inLeft + inRight] += counts_[left.first + inLeft] * counts_[right.first + inRight];
        }
    }
}

void FrontCombiner::weighUntouched() {
    const MineRange root = nodes_.back();
    rest_.assign(root.size(), {});
    layouts_ = {};
    const int fewest = std::max(0, mines_ - root.most);
    const int most = std::min(untouched_, mines_ - root.fewest);
    Weight ways = waysToPlace_.of(untouched_, std::min(fewest, untouched_));
    for (int rest = fewest; rest <= most; ++rest) {
        rest_[mines_ - rest - root.fewest] = ways;
        layouts_ += countAt(root, mines_ - rest) * ways;
        ways = ways * ((untouched_ - rest) / (rest + 1.0));
    }
}

Weight FrontCombiner::countAt(const MineRange& node, int mines) const {
    return mines < node.fewest || mines > node.most ? Weight() : counts_[node.first + mines - node.fewest];
}

double FrontCombiner::untouchedOdds() const {
    assert(!layouts_.isZero());
    const MineRange root = nodes_.back();
    double mined = 0;
    double clear = 0;
    for (int inFronts = root.fewest; inFronts <= root.most; ++inFronts) {
        const double share = (countAt(root, inFronts) * rest_[inFronts - root.fewest] / layouts_).toDouble();
        mined += share * (mines_ - inFronts);
        clear += share * (untouched_ - (mines_ - inFronts));
    }
    return oddsFrom(mined, clear);
}

void FrontCombiner::share() {
    assert(!layouts_.isZero());
    shares_.assign(counts_.size(), {});
    const MineRange root = nodes_.back();
    for (int each = 0; each < root.size(); ++each) shares_[root.first + each] = rest_[each] / layouts_;
    for (int parent = sizeOf(nodes_) - 1; parent >= leafCount_; --parent) {
        const MineRange left = nodes_[firstChildOf(parent)];
        const MineRange right = nodes_[firstChildOf(parent) + 1];
        for (int inLeft = 0; inLeft < left.size(); ++inLeft) {
            for (int inRight = 0; inRight < right.size(); ++inRight) {
                const Weight together = shares_[nodes_[parent].first + inLeft + inRight];
                shares_[left.first + inLeft] += together * counts_[right.first + inRight];
                shares_[right.first + inRight] += together * counts_[left.first + inLeft];
            }
        }
    }
    // A gap in a range has no arrangement to take a share, and its figure could be too large for a double.
    for (std::size_t each = 0; each < counts_.size(); ++each) {
        if (counts_[each].isZero()) shares_[each] = {};
    }
}

std::vector<int> FrontCombiner::draw(Random& random) const {
    assert(!layouts_.isZero());
    const MineRange root = nodes_.back();
    WeightedSampler<int> total(layouts_, random);
    for (int each = root.fewest; each <= root.most; ++each)
        total.offer(each, countAt(root, each) * rest_[each - root.fewest]);

    std::vector<int> mines(nodes_.size());
    mines.back() = total.chosen();
    for (int parent = sizeOf(nodes_) - 1; parent >= leafCount_; --parent) {
        const int child = firstChildOf(parent);
        WeightedSampler<int> split(countAt(nodes_[parent], mines[parent]), random);
        for (int inLeft = nodes_[child].fewest; inLeft <= nodes_[child].most; ++inLeft) {
            split.offer(inLeft, countAt(nodes_[child], inLeft) * countAt(nodes_[child + 1], mines[parent] - inLeft));
        }
        mines[child] = split.chosen();
        mines[child + 1] = mines[parent] - split.chosen();
    }
    mines.resize(leafCount_);
    return mines;
}

FrontCombiner::PartialSums FrontCombiner::drawPartialSums(Random& random) const {
    const MineRange root = nodes_.back();
    std::vector<PartialSum> partials(counts_.size());
    CellChecksum sum = 0;
    int lastUsed = 0;
    for (int each = 0; each < root.size(); ++each) {
        if (counts_[root.first + each].isZero() || rest_[each].isZero()) continue;
        const CellChecksum amount = random.next();
        lastUsed = root.first + each;
        addTo(partials[lastUsed], amount);
        sum += amount;
    }
    addTo(partials[lastUsed], CellChecksum{0} - sum);

    for (int parent = sizeOf(nodes_) - 1; parent >= leafCount_; --parent) {
        for (int mines = nodes_[parent].fewest; mines <= nodes_[parent].most; ++mines) {
            splitPartialSum(parent, mines, partials, random);
        }
    }

    PartialSums result{.ofUntouched = std::vector<PartialSum>(untouched_ + 1)};
    for (const MineRange& leaf : std::span(nodes_).first(leafCount_)) {
        result.ofFronts.emplace_back(partials.begin() + leaf.first, partials.begin() + leaf.first + leaf.size());
    }
    for (int inFronts = root.fewest; inFronts <= root.most; ++inFronts) {
        const PartialSum partial = partials[root.indexOf(inFronts)];
        if (partial) result.ofUntouched[mines_ - inFronts] = partial;
    }
    return result;
}

/// Splits a node's partial sum at random among the ways in which its children can hold that many mines.
void FrontCombiner::splitPartialSum(int parent, int mines, std::span<PartialSum> partials, Random& random) const {
    const PartialSum partial = partials[nodes_[parent].indexOf(mines)];
    if (!partial) return;
    const MineRange left = nodes_[firstChildOf(parent)];
    const MineRange right = nodes_[firstChildOf(parent) + 1];
    const auto send = [&](int inLeft, CellChecksum amount) {
        addTo(partials[left.indexOf(inLeft)], amount);
        addTo(partials[right.indexOf(mines - inLeft)], amount);
    };

    CellChecksum unsent = *partial;
    int lastUsed = 0;
    for (int inLeft = left.fewest; inLeft <= left.most; ++inLeft) {
        if (countAt(left, inLeft).isZero() || countAt(right, mines - inLeft).isZero()) continue;
        const CellChecksum amount = random.next();
        send(inLeft, amount);
        unsent -= amount;
        lastUsed = inLeft;
    }
    send(lastUsed, unsent);
}

}  // namespace minesweeper::solver
