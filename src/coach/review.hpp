#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "coach/verdict.hpp"
#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// One cell that a move opened itself. The targets of a chord share its time, index and progress.
struct Reveal : Judgement {
    GameTime time{};
    std::size_t logIndex = 0;  ///< Of the move. The entries before it give the position that it was judged in.
    double progress = 0;       ///< The share of safe cells that are open after the move.
    bool hitMine = false;
};

struct Review {
    std::vector<Reveal> reveals;  ///< Up to the game's first ending, also those that were undone.
};

/// Solves the frontier only for a reveal that neither the simple patterns nor an earlier solve have proved safe.
[[nodiscard]] Review reviewOf(const Recording& recording, const std::stop_token& stop = {});
/// The same, a reveal at a time.
[[nodiscard]] Steps<Review> reviewInSteps(const Recording& recording);

}  // namespace minesweeper
