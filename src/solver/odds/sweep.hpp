#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/odds/knowledge.hpp"

namespace minesweeper::solver {

/// A small count for each group of a step.
using PerGroup = std::array<std::uint8_t, 8>;

/// One step of a sweep, which finishes one number by deciding those of its cells that are still undecided. Cells that
/// touch the same numbers are interchangeable, and make one group.
struct SweepStep {
    StaticVector<Spot> cells;
    PerGroup groupOfCell{};
    PerGroup groupSizes{};
    int groupCount = 0;
    IndexRange choices;
    IndexRange transitions;
    IndexRange states;  ///< Those that it leads to.
};

/// An edge between two states of a sweep. It puts `mines` mines into a step's groups as `choice` says, which can be
/// done in `ways` ways.
struct Transition {
    int from = 0;
    int to = 0;
    std::uint8_t choice = 0;  ///< Counted from the step's first.
    std::uint8_t mines = 0;
    std::uint8_t ways = 0;
};

/// A layered graph whose paths, from its first state to its last, are all the mine arrangements of one front. A state
/// is how many mines each half-finished number still needs; arrangements that agree on that are merged.
struct Sweep {
    IndexRange steps;
    IndexRange states;
    int cellCount = 0;
};

/// The sweeps of all fronts, in storage that is reused. Every transition lies on a whole path.
struct Sweeps {
    std::vector<Sweep> all;
    std::vector<SweepStep> steps;
    std::vector<PerGroup> choices;  ///< The mines in each group.
    std::vector<Transition> transitions;
    int stateCount = 0;

    void clear() {
        all.clear();
        steps.clear();
        choices.clear();
        transitions.clear();
        stateCount = 0;
    }
    [[nodiscard]] std::span<const SweepStep> stepsOf(const Sweep& sweep) const {
        return std::span(steps).subspan(sweep.steps.first, sweep.steps.size());
    }
    [[nodiscard]] std::span<const PerGroup> choicesOf(const SweepStep& step) const {
        return std::span(choices).subspan(step.choices.first, step.choices.size());
    }
    [[nodiscard]] std::span<const Transition> transitionsOf(const SweepStep& step) const {
        return std::span(transitions).subspan(step.transitions.first, step.transitions.size());
    }
};

}  // namespace minesweeper::solver
