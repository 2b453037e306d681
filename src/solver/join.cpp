#include "solver/join.hpp"

#include <algorithm>
#include <cassert>

#include "solver/lottery.hpp"

namespace minesweeper {
namespace {

/// A product of two `Weight`s, on the way up and on the way down, against one of doubles.
constexpr int costOfAJoinProduct = 12;

}  // namespace

bool Join::count(const Sweeps& sweeps, const Tally& tally, int untouched, int mines, Budget& budget) {
    untouched_ = untouched;
    mines_ = mines;
    nodes_.clear();
    counts_.clear();
    nodes_.reserve(2 * sweeps.all.size() + 1);
    counts_.reserve(128);
    for (const Sweep& sweep : sweeps.all) {
        const Band& band = tally.bandOf(sweep);
        nodes_.push_back({band.fewest, band.most, sizeOf(counts_)});
        for (int each = band.fewest; each <= band.most; ++each) counts_.push_back(tally.arrangements(sweep, each));
    }
    if (nodes_.empty()) {
        addNode(0, 0);
        counts_.back() = Weight(1);
    }

    leafCount_ = sizeOf(nodes_);
    for (int child = 0; child + 1 < sizeOf(nodes_); child += 2) {
        const Band left = nodes_[child];
        const Band right = nodes_[child + 1];
        if (!budget.products.spend(std::int64_t{costOfAJoinProduct} * left.size() * right.size())) return false;
        addNode(left.fewest + right.fewest, left.most + right.most);
        multiply(left, right, nodes_.back());
    }
    weighUntouched();
    return true;
}

void Join::addNode(int fewest, int most) {
    nodes_.push_back({fewest, most, sizeOf(counts_)});
    counts_.resize(counts_.size() + nodes_.back().size());
}

void Join::multiply(Band left, Band right, Band product) {
    for (int inLeft = 0; inLeft < left.size(); ++inLeft) {
        for (int inRight = 0; inRight < right.size(); ++inRight) {
            counts_[product.first + inLeft + inRight] += counts_[left.first + inLeft] * counts_[right.first + inRight];
        }
    }
}

void Join::weighUntouched() {
    const Band root = nodes_.back();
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

Weight Join::countAt(const Band& node, int mines) const {
    return mines < node.fewest || mines > node.most ? Weight() : counts_[node.first + mines - node.fewest];
}

double Join::untouchedOdds() const {
    assert(!layouts_.isZero());
    const Band root = nodes_.back();
    double mined = 0;
    double clear = 0;
    for (int inFronts = root.fewest; inFronts <= root.most; ++inFronts) {
        const double share = (countAt(root, inFronts) * rest_[inFronts - root.fewest] / layouts_).toDouble();
        mined += share * (mines_ - inFronts);
        clear += share * (untouched_ - (mines_ - inFronts));
    }
    return oddsFrom(mined, clear);
}

void Join::share() {
    assert(!layouts_.isZero());
    shares_.assign(counts_.size(), {});
    const Band root = nodes_.back();
    for (int each = 0; each < root.size(); ++each) shares_[root.first + each] = rest_[each] / layouts_;
    for (int parent = sizeOf(nodes_) - 1; parent >= leafCount_; --parent) {
        const Band left = nodes_[firstChildOf(parent)];
        const Band right = nodes_[firstChildOf(parent) + 1];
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

std::vector<int> Join::draw(Random& random) const {
    assert(!layouts_.isZero());
    const Band root = nodes_.back();
    Lottery<int> total(layouts_, random);
    for (int each = root.fewest; each <= root.most; ++each)
        total.enter(each, countAt(root, each) * rest_[each - root.fewest]);

    std::vector<int> mines(nodes_.size());
    mines.back() = total.winner();
    for (int parent = sizeOf(nodes_) - 1; parent >= leafCount_; --parent) {
        const int child = firstChildOf(parent);
        Lottery<int> split(countAt(nodes_[parent], mines[parent]), random);
        for (int inLeft = nodes_[child].fewest; inLeft <= nodes_[child].most; ++inLeft) {
            split.enter(inLeft, countAt(nodes_[child], inLeft) * countAt(nodes_[child + 1], mines[parent] - inLeft));
        }
        mines[child] = split.winner();
        mines[child + 1] = mines[parent] - split.winner();
    }
    mines.resize(leafCount_);
    return mines;
}

Join::Flows Join::drawFlows(Random& random) const {
    const Band root = nodes_.back();
    std::vector<Flow> flows(counts_.size());
    Swing sum = 0;
    int lastUsed = 0;
    for (int each = 0; each < root.size(); ++each) {
        if (counts_[root.first + each].isZero() || rest_[each].isZero()) continue;
        const Swing amount = random.next();
        lastUsed = root.first + each;
        addTo(flows[lastUsed], amount);
        sum += amount;
    }
    addTo(flows[lastUsed], Swing{0} - sum);

    for (int parent = sizeOf(nodes_) - 1; parent >= leafCount_; --parent) {
        for (int mines = nodes_[parent].fewest; mines <= nodes_[parent].most; ++mines) {
            splitFlow(parent, mines, flows, random);
        }
    }

    Flows result{.ofUntouched = std::vector<Flow>(untouched_ + 1)};
    for (const Band& leaf : std::span(nodes_).first(leafCount_)) {
        result.ofFronts.emplace_back(flows.begin() + leaf.first, flows.begin() + leaf.first + leaf.size());
    }
    for (int inFronts = root.fewest; inFronts <= root.most; ++inFronts) {
        const Flow flow = flows[root.indexOf(inFronts)];
        if (flow) result.ofUntouched[mines_ - inFronts] = flow;
    }
    return result;
}

/// Splits a node's partial sum at random among the ways in which its children can hold that many mines.
void Join::splitFlow(int parent, int mines, std::span<Flow> flows, Random& random) const {
    const Flow flow = flows[nodes_[parent].indexOf(mines)];
    if (!flow) return;
    const Band left = nodes_[firstChildOf(parent)];
    const Band right = nodes_[firstChildOf(parent) + 1];
    const auto send = [&](int inLeft, Swing amount) {
        addTo(flows[left.indexOf(inLeft)], amount);
        addTo(flows[right.indexOf(mines - inLeft)], amount);
    };

    Swing unsent = *flow;
    int lastUsed = 0;
    for (int inLeft = left.fewest; inLeft <= left.most; ++inLeft) {
        if (countAt(left, inLeft).isZero() || countAt(right, mines - inLeft).isZero()) continue;
        const Swing amount = random.next();
        send(inLeft, amount);
        unsent -= amount;
        lastUsed = inLeft;
    }
    send(lastUsed, unsent);
}

}  // namespace minesweeper
