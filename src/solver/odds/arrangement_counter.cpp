#include "solver/odds/arrangement_counter.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "solver/odds/weighted_sampler.hpp"

namespace minesweeper::solver {
namespace {

/// A front has at most 2^cells arrangements. Up to this size a double holds that with room to spare, and a share that
/// had to be rounded up to keep it above zero is still too small to show.
bool fitsDoubles(const Sweep& sweep) { return sweep.cellCount <= 800; }

double asDouble(double value) { return value; }
double asDouble(Weight value) { return value.toDouble(); }

/// Each set of `mines[group]` cells in each group is equally likely.
void drawCells(const SweepStep& step, PerGroup mines, Random& random, std::vector<Spot>& drawn) {
    PerGroup cellsLeft = step.groupSizes;
    for (int cell = 0; cell < step.cells.size(); ++cell) {
        const int group = step.groupOfCell[cell];
        const bool isDrawn = random.below(cellsLeft[group]) < mines[group];
        --cellsLeft[group];
        if (!isDrawn) continue;
        --mines[group];
        drawn.push_back(step.cells[cell]);
    }
}

void setChecksumsOfStep(const Sweeps& sweeps, const SweepStep& step, std::span<const PartialSum> byChoice,
                        Random& random, std::span<CellChecksum> checksums) {
    const std::span<const PerGroup> choices = sweeps.choicesOf(step);
    for (int group = 0; group < step.groupCount; ++group) {
        StaticVector<Spot> cells;
        for (int cell = 0; cell < step.cells.size(); ++cell) {
            if (step.groupOfCell[cell] == group) cells.add(step.cells[cell]);
        }
        std::array<PartialSum, 9> byMines{};
        for (int choice = 0; choice < sizeOf(choices); ++choice) {
            const PartialSum partial = byChoice[choice];
            if (partial) addTo(byMines[choices[choice][group]], *partial);
        }
        setChecksums(std::span(cells.begin(), cells.end()), byMines, random, checksums);
    }
}

}  // namespace

void ArrangementCounter::clear() {
    mineRanges_.clear();
    small_.paths.clear();
    large_.paths.clear();
}

bool ArrangementCounter::count(const Sweeps& sweeps, Budget& budget) {
    sweeps_ = &sweeps;
    mineRanges_.resize(sweeps.stateCount);
    int smallCount = sizeOf(small_.paths);
    int largeCount = sizeOf(large_.paths);
    costs_.resize(sweeps.steps.size());
    uncounted_.clear();
    for (const Sweep& sweep : sweeps.all) {
        Cost& cost = costs_[sweep.steps.first];
        if (mineRanges_[sweep.states.first].size() == 0) {
            uncounted_.push_back(sweep);
            cost = findMineRanges(sweep, fitsDoubles(sweep) ? smallCount : largeCount, budget);
        }
        // One that was counted before is charged again, so that the bound does not depend on what came before.
        if (!budget.products.spend(cost.products) || !budget.weights.spend(cost.weights)) return false;
    }
    small_.paths.resize(smallCount);
    large_.paths.resize(largeCount);
    for (const Sweep& sweep : uncounted_) {
        if (fitsDoubles(sweep)) {
            countForward(sweep, small_);
        } else {
            countForward(sweep, large_);
        }
    }
    return true;
}

/// Stops once the cost is above the budget.
ArrangementCounter::Cost ArrangementCounter::findMineRanges(const Sweep& sweep, int& stored, const Budget& budget) {
    Cost cost;
    const int weightCost = fitsDoubles(sweep) ? 1 : 2;
    const int productCost = fitsDoubles(sweep) ? 1 : 8;
    mineRanges_[sweep.states.first] = {0, 0, stored};
    ++stored;
    for (const SweepStep& step : sweeps_->stepsOf(sweep)) {
        std::int64_t products = 0;
        for (const Transition& transition : sweeps_->transitionsOf(step)) {
            const MineRange& from = mineRanges_[transition.from];
            MineRange& to = mineRanges_[transition.to];
            to.fewest = std::min(to.fewest, from.fewest + transition.mines);
            to.most = std::max(to.most, from.most + transition.mines);
            products += from.size();
        }
        std::int64_t weights = 0;
        for (int state = step.states.first; state < step.states.last; ++state) {
            mineRanges_[state].first = static_cast<int>(stored + weights);
            weights += mineRanges_[state].size();
        }
        cost.products += productCost * products;
        cost.weights += weightCost * weights;
        if (cost.products > budget.products.left() || cost.weights > budget.weights.left()) break;
        stored += static_cast<int>(weights);
    }
    return cost;
}

template <typename Number>
void ArrangementCounter::countForward(const Sweep& sweep, Table<Number>& table) const {
    Number* const paths = table.paths.data();
    paths[mineRanges_[sweep.states.first].first] = Number(1);
    for (const SweepStep& step : sweeps_->stepsOf(sweep)) {
        for (const Transition& transition : sweeps_->transitionsOf(step)) {
            const MineRange from = mineRanges_[transition.from];
            const MineRange to = mineRanges_[transition.to];
            const Number* const source = paths + from.first;
            Number* const target = paths + to.first + (from.fewest + transition.mines - to.fewest);
            const double ways = transition.ways;
            for (int each = 0; each <= from.most - from.fewest; ++each) target[each] += source[each] * ways;
        }
    }
}

Weight ArrangementCounter::pathsTo(const Sweep& sweep, int state, int mines) const {
    const MineRange& range = mineRanges_[state];
    if (mines < range.fewest || mines > range.most) return {};
    const int index = range.first + mines - range.fewest;
    return fitsDoubles(sweep) ? Weight(small_.paths[index]) : large_.paths[index];
}

Weight ArrangementCounter::arrangements(const Sweep& sweep, int mines) const {
    return pathsTo(sweep, sweep.states.last - 1, mines);
}

void ArrangementCounter::addChancesOf(const Sweep& sweep, std::span<const Weight> shares,
                                      std::vector<Chance>& chances) {
    assert(sizeOf(shares) == mineRangeOf(sweep).size());
    if (fitsDoubles(sweep)) {
        small_.after.resize(shares.size());
        std::ranges::transform(shares, small_.after.begin(), &Weight::toDouble);
        shareBackward(sweep, small_, chances);
    } else {
        large_.after.assign(shares.begin(), shares.end());
        shareBackward(sweep, large_, chances);
    }
}

IndexRange ArrangementCounter::weightsOf(IndexRange states) const {
    const MineRange& last = mineRanges_[states.last - 1];
    return {mineRanges_[states.first].first, last.first + last.size()};
}

IndexRange ArrangementCounter::weightsBefore(const Sweep& sweep, int step) const {
    if (step == 0) return weightsOf({sweep.states.first, sweep.states.first + 1});
    return weightsOf(sweeps_->stepsOf(sweep)[step - 1].states);
}

// A transition's share of all layouts is the paths that lead to it times the shares that lie beyond it.
template <typename Number>
void ArrangementCounter::shareBackward(const Sweep& sweep, Table<Number>& table, std::vector<Chance>& chances) const {
    std::array<double, 256> shares;  // Each step clears as many as it has choices.
    const std::span<const SweepStep> steps = sweeps_->stepsOf(sweep);
    for (int index = sizeOf(steps) - 1; index >= 0; --index) {
        const SweepStep& step = steps[index];
        const IndexRange later = weightsOf(step.states);
        const IndexRange earlier = weightsBefore(sweep, index);
        table.before.assign(earlier.size(), {});
        std::fill_n(shares.begin(), step.choices.size(), 0);

        for (const Transition& transition : sweeps_->transitionsOf(step)) {
            const MineRange from = mineRanges_[transition.from];
            const MineRange to = mineRanges_[transition.to];
            const Number* const paths = &table.paths[from.first];
            const Number* const after =
                &table.after[to.first - later.first + from.fewest + transition.mines - to.fewest];
            Number* const before = &table.before[from.first - earlier.first];
            const double ways = transition.ways;
            Number share{};
            for (int each = 0; each <= from.most - from.fewest; ++each) {
                const Number beyond = after[each] * ways;
                before[each] += beyond;
                share += paths[each] * beyond;
            }
            shares[transition.choice] += asDouble(share);
        }
        addChances(*sweeps_, step, shares, chances);
        std::swap(table.before, table.after);
    }
}

void ArrangementCounter::draw(const Sweep& sweep, int mines, Random& random, std::vector<Spot>& drawn) const {
    int state = sweep.states.last - 1;
    const std::span<const SweepStep> steps = sweeps_->stepsOf(sweep);
    for (int index = sizeOf(steps) - 1; index >= 0; --index) {
        const SweepStep& step = steps[index];
        WeightedSampler<Transition> sampler(pathsTo(sweep, state, mines), random);
        for (const Transition& transition : sweeps_->transitionsOf(step)) {
            if (transition.to != state) continue;
            sampler.offer(transition, pathsTo(sweep, transition.from, mines - transition.mines) * transition.ways);
        }
        const Transition taken = sampler.chosen();
        drawCells(step, sweeps_->choicesOf(step)[taken.choice], random, drawn);
        state = taken.from;
        mines -= taken.mines;
    }
    assert(state == sweep.states.first && mines == 0);
}

void ArrangementCounter::setChecksumsOf(const Sweep& sweep, std::vector<PartialSum> partials, Random& random,
                                        std::span<CellChecksum> checksums) const {
    std::vector<PartialSum> before;
    std::vector<PartialSum> byChoice;
    const std::span<const SweepStep> steps = sweeps_->stepsOf(sweep);
    for (int index = sizeOf(steps) - 1; index >= 0; --index) {
        const SweepStep& step = steps[index];
        const IndexRange later = weightsOf(step.states);
        const IndexRange earlier = weightsBefore(sweep, index);
        before.assign(earlier.size(), std::nullopt);
        byChoice.assign(step.choices.size(), std::nullopt);

        // Each way into a state first takes a random part of its sum. Then the first of them takes what is left.
        for (const bool takesTheRest : {false, true}) {
            for (const Transition& transition : sweeps_->transitionsOf(step)) {
                const MineRange from = mineRanges_[transition.from];
                for (int mines = from.fewest; mines <= from.most; ++mines) {
                    PartialSum& unsent =
                        partials[mineRanges_[transition.to].indexOf(mines + transition.mines) - later.first];
                    if (!unsent || pathsTo(sweep, transition.from, mines).isZero()) continue;
                    const CellChecksum amount = takesTheRest ? *unsent : random.next();
                    *unsent -= amount;
                    addTo(before[from.indexOf(mines) - earlier.first], amount);
                    addTo(byChoice[transition.choice], amount);
                }
            }
        }
        setChecksumsOfStep(*sweeps_, step, byChoice, random, checksums);
        std::swap(before, partials);
    }
}

}  // namespace minesweeper::solver
