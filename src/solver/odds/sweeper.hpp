#pragma once

#include <cstdint>
#include <vector>

#include "solver/odds/budget.hpp"
#include "solver/odds/fronts.hpp"
#include "solver/odds/sweep.hpp"
#include "solver/odds/sweep_order.hpp"
#include "solver/odds/sweep_state.hpp"

namespace minesweeper::solver {

/// How a stage of counting ended. `TooComplex` means that the budget ran out, and `Impossible` that no layout fits.
enum class CountOutcome : std::uint8_t { Done, TooComplex, Impossible };

/// Builds the `Sweep` of a front, the graph of all its arrangements, by dynamic programming over its numbers. The
/// front's states must fit in `Words` words.
template <int Words>
class Sweeper {
public:
    using State = SweepState<Words>;

    /// Sweeps one front in the given order. It adds to `sweeps` only if the outcome is `Done`.
    [[nodiscard]] CountOutcome sweep(const Fronts& fronts, const Front& front, const SweepOrder& order, Sweeps& sweeps,
                                     Allowance& work);
    /// Returns the number at which the last arrangement failed, after an outcome of `Impossible`.
    [[nodiscard]] Spot lastClue() const { return fronts_->clues()[clue_].spot; }

private:
    struct Progress {
        int undecided = 0;
        int slot = 0;
    };
    /// One way to place a step's mines, and what it pays to each number.
    struct Option {
        State paid;
        std::uint64_t mines = 0;  ///< A byte for each group, from the lowest. Whole words are quicker to copy.
        int ways = 1;
    };

    void begin(const Front& front);
    [[nodiscard]] CountOutcome takeStep(Allowance& work);
    void decideCell(const Fronts::Member& member, SweepStep& step);
    [[nodiscard]] IndexRange optionsFor(int mines, const SweepStep& step);
    void listOptions(const SweepStep& step, int group, int mines, int cellsLeft, const Option& option);
    [[nodiscard]] bool branch(const SweepStep& step, Allowance& work);
    void mergeEqualStates(SweepStep& step);
    void dropDeadEnds(const Sweep& sweep);

    const Fronts* fronts_ = nullptr;
    Sweeps* sweeps_ = nullptr;
    std::vector<Progress> progress_;       ///< For each clue.
    std::vector<std::uint8_t> isDecided_;  ///< For each member.
    std::vector<int> freeSlots_;
    State room_;  ///< The most that each number can still be paid.

    // The step under way.
    int clue_ = 0;
    State begun_;  ///< What the numbers owe that it is the first to touch.
    StaticVector<State> touchedByGroup_;
    std::vector<int> finishedSlots_;
    std::vector<Option> options_;
    std::array<IndexRange, State::mostInASlot + 1> optionsByMines_{};

    std::vector<State> states_;
    std::vector<State> reached_;  ///< One for each new transition.
    std::vector<int> table_;
    std::vector<std::uint8_t> isAlive_;
};

extern template class Sweeper<1>;
extern template class Sweeper<widestSweep / 16>;

}  // namespace minesweeper::solver
