#include "solver/odds/sweep_order.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace minesweeper::solver {
namespace {

constexpr int cluesNotWorthPlanning = 10;
constexpr int fewStatesForAClue = 40;

/// How many different amounts a number may still owe once some of its cells are decided, as a logarithm in
/// sixteenths of a bit.
int logOfAmounts(const Fronts::Clue& clue, int undecided) {
    constexpr std::array<int, 6> logarithms{0, 0, 16, 25, 32, 37};
    const int decided = clue.members.size() - undecided;
    return logarithms[std::min(clue.owed, decided) - std::max(0, clue.owed - undecided) + 1];
}

std::int64_t statesFromLog(int sixteenths) {
    return (std::int64_t{16 + sixteenths % 16} << std::min(sixteenths / 16, 40)) / 16;
}

}  // namespace

const SweepOrder& SweepPlanner::plan(const Knowledge& knowledge, const Fronts& fronts, const Front& front,
                                     Allowance& work) {
    best_.clues.resize(front.clues.size());
    std::iota(best_.clues.begin(), best_.clues.end(), front.clues.first);
    best_.width = front.clues.size();
    if (front.clues.size() <= cluesNotWorthPlanning) return best_;

    fronts_ = &fronts;
    front_ = front;
    effort_ = 0;
    undecided_.resize(fronts.clues().size());
    isDecided_.resize(fronts.members().size());
    best_.states = std::numeric_limits<std::int64_t>::max();
    tryOrder(best_.clues);
    if (best_.states > fewStatesForAClue * front.clues.size()) {
        tryStraightLines(knowledge);
        tryGreedyStarts(work.left() / 8);
    }
    (void)work.spend(std::min(effort_, work.left()));
    return best_;
}

// Row by row or column by column is best on a regular pattern of numbers, where a greedy order drifts diagonally.
void SweepPlanner::tryStraightLines(const Knowledge& knowledge) {
    std::vector<std::pair<Cell, int>> placed;
    for (int clue = front_.clues.first; clue < front_.clues.last; ++clue) {
        placed.emplace_back(knowledge.cellAt(fronts_->clues()[clue].spot), clue);
    }
    std::vector<int> clues(placed.size());
    const int turns = best_.states > 1000 * std::ssize(clues) && clues.size() < 10'000 ? 4 : 2;
    for (int turn = 0; turn < turns; ++turn) {
        std::ranges::sort(placed);
        std::ranges::transform(placed, clues.begin(), &std::pair<Cell, int>::second);
        tryOrder(clues);
        for (auto& [cell, clue] : placed) cell = {-cell.row, cell.column};
    }
}

void SweepPlanner::tryGreedyStarts(std::int64_t mostEffort) {
    constexpr int starts = 16;
    constexpr int stride = 7;  // Spreads the first few starts along the front.
    for (int start = 0; start < starts && effort_ < std::min(best_.states / 4, mostEffort); ++start) {
        tryGreedyFrom(front_.clues.last - 1 - start * stride % starts * front_.clues.size() / starts);
    }
}

void SweepPlanner::tryOrder(const std::vector<int>& clues) {
    begin();
    for (const int clue : clues) {
        if (!finish(clue)) return;
    }
    keepIfBest();
}

void SweepPlanner::tryGreedyFrom(int clue) {
    begin();
    while (finish(clue)) {
        if (underWay_.empty()) {
            keepIfBest();
            return;
        }
        int smallest = std::numeric_limits<int>::max();
        for (const int candidate : underWay_) {
            const int size = sizeAfter(candidate);
            if (size < smallest) clue = candidate;
            smallest = std::min(smallest, size);
        }
        effort_ += 2 * std::ssize(underWay_);
    }
}

void SweepPlanner::begin() {
    for (int clue = front_.clues.first; clue < front_.clues.last; ++clue) {
        undecided_[clue] = fronts_->clues()[clue].members.size();
    }
    std::fill_n(isDecided_.begin() + front_.members.first, front_.members.size(), 0);
    underWay_.clear();
    size_ = 0;
    trial_.clues.clear();
    trial_.width = 0;
    trial_.states = 0;
    effort_ += 2 * front_.clues.size();
}

/// Adds a clue to the trial, and says whether that can still become the best order.
bool SweepPlanner::finish(int clue) {
    if (undecided_[clue] == 0) return true;
    for (const int member : fronts_->clues()[clue].members) {
        if (isDecided_[member] != 0) continue;
        isDecided_[member] = 1;
        for (const int touched : fronts_->members()[member].clues) {
            if (undecided_[touched] == fronts_->clues()[touched].members.size()) underWay_.push_back(touched);
        }
        decide(member, -1);
    }
    trial_.clues.push_back(clue);
    trial_.width = std::max(trial_.width, sizeOf(underWay_));
    trial_.states += statesFromLog(size_);
    std::erase_if(underWay_, [this](int each) { return undecided_[each] == 0; });
    return trial_.width <= widestSweep && trial_.states < best_.states;
}

void SweepPlanner::keepIfBest() {
    if (trial_.states < best_.states) std::swap(best_, trial_);
}

int SweepPlanner::sizeAfter(int clue) {
    StaticVector<int> members;
    for (const int member : fronts_->clues()[clue].members) members.addIf(isDecided_[member] == 0, member);
    for (const int member : members) decide(member, -1);
    const int size = size_;
    for (const int member : members) decide(member, +1);
    return size;
}

void SweepPlanner::decide(int member, int change) {
    for (const int index : fronts_->members()[member].clues) {
        const Fronts::Clue& clue = fronts_->clues()[index];
        size_ -= logOfAmounts(clue, undecided_[index]);
        undecided_[index] += change;
        size_ += logOfAmounts(clue, undecided_[index]);
    }
}

}  // namespace minesweeper::solver
