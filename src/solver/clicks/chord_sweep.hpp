#pragma once

#include <cstdint>
#include <vector>

#include "engine/steps.hpp"
#include "solver/clicks/sweep_plan.hpp"

namespace minesweeper::solver {

/// The chords that a sweep has chosen.
struct ChordChoice {
    std::vector<Cell> chords;
    bool isCheapest = true;  ///< Otherwise the sweep ran out of work, and went on with its most promising states alone.
};

/// Limits on the work of one sweep, in states.
struct SweepLimits {
    std::int64_t inAll = 6'000'000;
    int atOnce = 50'000;
};

/// Finds the cheapest choice by dynamic programming. A state is which items on the line are flagged or opened, and
/// which ports each group behind it reaches. One that another state beats, whatever comes later, is dropped.
[[nodiscard]] Steps<ChordChoice> sweepChords(std::vector<SweepStage> stages, SweepLimits limits);

}  // namespace minesweeper::solver
