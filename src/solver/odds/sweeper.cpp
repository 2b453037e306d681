#include "solver/odds/sweeper.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace minesweeper::solver {
namespace {

static_assert(std::endian::native == std::endian::little, "An option's word is read as a byte for each group");

/// A step takes as much time and memory as this many transitions.
constexpr int costOfAStep = 12;

constexpr auto waysToChoose = [] {
    std::array<std::array<int, 9>, 9> ways{};
    for (int cells = 0; cells <= 8; ++cells) {
        ways[cells][0] = 1;
        for (int mines = 1; mines <= cells; ++mines)
            ways[cells][mines] = ways[cells - 1][mines - 1] + ways[cells - 1][mines];
    }
    return ways;
}();

}  // namespace

template <int Words>
CountOutcome Sweeper<Words>::sweep(const Fronts& fronts, const Front& front, const SweepOrder& order, Sweeps& sweeps,
                                   Allowance& work) {
    assert(order.width <= State::slots);
    fronts_ = &fronts;
    sweeps_ = &sweeps;
    begin(front);
    const int firstStep = sizeOf(sweeps.steps);
    const int firstChoice = sizeOf(sweeps.choices);
    const int firstTransition = sizeOf(sweeps.transitions);
    const int firstState = sweeps.stateCount++;

    std::int64_t cluesLeft = sizeOf(order.clues);
    std::int64_t leftBefore = work.left();
    for (const int clue : order.clues) {
        --cluesLeft;
        if (progress_[clue].undecided == 0) continue;
        clue_ = clue;
        const std::int64_t lastCost = std::exchange(leftBefore, work.left()) - work.left();
        const CountOutcome outcome = work.isHopeless(cluesLeft * lastCost) ? CountOutcome::TooComplex : takeStep(work);
        if (outcome != CountOutcome::Done) {
            sweeps.steps.resize(firstStep);
            sweeps.choices.resize(firstChoice);
            sweeps.transitions.resize(firstTransition);
            sweeps.stateCount = firstState;
            return outcome;
        }
    }
    assert(states_.size() == 1 && states_.front() == State{});  // Every path ends with all numbers met.
    sweeps.all.push_back({{firstStep, sizeOf(sweeps.steps)}, {firstState, sweeps.stateCount}, front.members.size()});
    dropDeadEnds(sweeps.all.back());
    return CountOutcome::Done;
}

template <int Words>
void Sweeper<Words>::begin(const Front& front) {
    if (table_.empty()) {
        constexpr int usualSize = 128;
        for (std::vector<State>* list : {&states_, &reached_}) list->reserve(usualSize);
        for (std::vector<int>* list : {&table_, &freeSlots_, &finishedSlots_}) list->reserve(usualSize);
        options_.reserve(usualSize / 4);
    }
    progress_.resize(fronts_->clues().size());
    isDecided_.resize(fronts_->members().size());
    for (int clue = front.clues.first; clue < front.clues.last; ++clue) {
        progress_[clue].undecided = fronts_->clues()[clue].members.size();
    }
    std::fill_n(isDecided_.begin() + front.members.first, front.members.size(), 0);
    freeSlots_.resize(State::slots);
    for (int slot = 0; slot < State::slots; ++slot) freeSlots_[slot] = State::slots - 1 - slot;
    room_ = {};
    states_.assign(1, State{});
}

template <int Words>
CountOutcome Sweeper<Words>::takeStep(Allowance& work) {
    if (!work.spend(costOfAStep)) return CountOutcome::TooComplex;
    SweepStep& step = sweeps_->steps.emplace_back();
    begun_ = {};
    touchedByGroup_ = {};
    finishedSlots_.clear();
    for (const int member : fronts_->clues()[clue_].members) {
        if (isDecided_[member] != 0) continue;
        isDecided_[member] = 1;
        decideCell(fronts_->members()[member], step);
    }
    for (const int slot : finishedSlots_) freeSlots_.push_back(slot);

    options_.clear();
    optionsByMines_ = {};
    step.transitions.first = sizeOf(sweeps_->transitions);
    if (!branch(step, work)) return CountOutcome::TooComplex;
    if (reached_.empty()) return CountOutcome::Impossible;
    step.transitions.last = sizeOf(sweeps_->transitions);
    assert(options_.size() <= 256);  // A transition keeps its choice in a byte.
    step.choices.first = sizeOf(sweeps_->choices);
    for (const Option& option : options_) sweeps_->choices.push_back(std::bit_cast<PerGroup>(option.mines));
    step.choices.last = sizeOf(sweeps_->choices);
    mergeEqualStates(step);
    return CountOutcome::Done;
}

template <int Words>
void Sweeper<Words>::decideCell(const Fronts::Member& member, SweepStep& step) {
    State touched;
    for (const int index : member.clues) {
        const Fronts::Clue& clue = fronts_->clues()[index];
        Progress& progress = progress_[index];
        const bool isFirstCell = progress.undecided == clue.members.size();
        --progress.undecided;
        if (isFirstCell) {
            assert(!freeSlots_.empty());
            progress.slot = freeSlots_.back();
            freeSlots_.pop_back();
            begun_.add(progress.slot, clue.owed);
            room_.add(progress.slot, progress.undecided);
        } else {
            room_.add(progress.slot, -1);
        }
        touched.add(progress.slot, 1);
        if (progress.undecided == 0) finishedSlots_.push_back(progress.slot);
    }
    const auto group = std::ranges::find(touchedByGroup_, touched) - touchedByGroup_.begin();
    if (group == touchedByGroup_.size()) touchedByGroup_.add(touched);
    step.groupCount = touchedByGroup_.size();
    ++step.groupSizes[group];
    step.groupOfCell[step.cells.size()] = static_cast<std::uint8_t>(group);
    step.cells.add(member.spot);
}

/// Listed on first use, since most steps meet only one or two amounts.
template <int Words>
IndexRange Sweeper<Words>::optionsFor(int mines, const SweepStep& step) {
    IndexRange& range = optionsByMines_[mines];
    if (range.size() == 0) {
        range.first = sizeOf(options_);
        listOptions(step, 0, mines, step.cells.size(), {});
        range.last = sizeOf(options_);
    }
    return range;
}

template <int Words>
void Sweeper<Words>::listOptions(const SweepStep& step, int group, int mines, int cellsLeft, const Option& option) {
    if (mines == 0) {
        options_.push_back(option);
        return;
    }
    const int size = step.groupSizes[group];
    State paid = option.paid;
    for (int here = 0; here <= std::min(size, mines); ++here) {
        if (mines - here <= cellsLeft - size) {
            const std::uint64_t placedNow = option.mines | static_cast<std::uint64_t>(here) << 8 * group;
            listOptions(step, group + 1, mines - here, cellsLeft - size,
                        {paid, placedNow, option.ways * waysToChoose[size][here]});
        }
        paid = paid + touchedByGroup_[group];
    }
}

/// From each state, tries each way to pay what the step's own number owes.
template <int Words>
bool Sweeper<Words>::branch(const SweepStep& step, Allowance& work) {
    constexpr int costOfATransition = (Words + 1) / 2;
    const int slot = progress_[clue_].slot;
    int from = sweeps_->stateCount - sizeOf(states_);
    reached_.clear();
    for (const State& state : states_) {
        const State owed = state + begun_;
        const int mines = owed[slot];
        const IndexRange options = optionsFor(mines, step);
        if (!work.spend(costOfATransition * options.size())) return false;
        for (int choice = options.first; choice < options.last; ++choice) {
            const Option& option = options_[choice];
            if (!owed.covers(option.paid) || !room_.covers(owed - option.paid)) continue;
            reached_.push_back(owed - option.paid);
            Transition& transition = sweeps_->transitions.emplace_back();
            transition.from = from;
            transition.choice = static_cast<std::uint8_t>(choice);
            transition.mines = static_cast<std::uint8_t>(mines);
            transition.ways = static_cast<std::uint8_t>(option.ways);
        }
        ++from;
    }
    return true;
}

template <int Words>
void Sweeper<Words>::mergeEqualStates(SweepStep& step) {
    constexpr int vacant = -1;
    const std::size_t size = std::bit_ceil(2 * reached_.size());
    const int shift = 64 - std::countr_zero(size);
    table_.assign(size, vacant);
    states_.clear();

    const int firstState = sweeps_->stateCount;
    Transition* transition = &sweeps_->transitions[step.transitions.first];
    for (const State& state : reached_) {
        auto place = static_cast<std::size_t>(state.hash() >> shift);
        while (table_[place] != vacant && states_[table_[place]] != state) place = (place + 1) & (size - 1);
        if (table_[place] == vacant) {
            table_[place] = sizeOf(states_);
            states_.push_back(state);
        }
        (transition++)->to = firstState + table_[place];
    }
    sweeps_->stateCount += sizeOf(states_);
    step.states = {firstState, sweeps_->stateCount};
}

template <int Words>
void Sweeper<Words>::dropDeadEnds(const Sweep& sweep) {
    Transition* const transitions = sweeps_->transitions.data();
    const int first = sweeps_->steps[sweep.steps.first].transitions.first;
    const int base = sweep.states.first;
    isAlive_.assign(sweep.states.size(), 0);
    isAlive_.back() = 1;
    std::uint8_t* const isAlive = isAlive_.data();
    for (int each = sizeOf(sweeps_->transitions) - 1; each >= first; --each) {
        isAlive[transitions[each].from - base] |= isAlive[transitions[each].to - base];
    }

    int kept = first;
    for (SweepStep& step : std::span(sweeps_->steps).subspan(sweep.steps.first)) {
        const IndexRange all = step.transitions;
        step.transitions.first = kept;
        for (int each = all.first; each < all.last; ++each) {
            const Transition transition = transitions[each];
            transitions[kept] = transition;
            kept += isAlive[transition.to - base];
        }
        step.transitions.last = kept;
    }
    sweeps_->transitions.resize(kept);
}

template class Sweeper<1>;
template class Sweeper<widestSweep / 16>;

}  // namespace minesweeper::solver
