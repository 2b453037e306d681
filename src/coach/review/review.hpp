#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "coach/review/verdict.hpp"
#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper::coach {

/// The judgement on one cell that a move opened directly. The targets of a chord share its time, index and progress.
struct Reveal : Judgement {
    replay::GameTime time{};
    std::size_t logIndex = 0;  ///< Of the move. The entries before it give the position that it was judged in.
    double progress = 0;       ///< The share of safe cells that are open after the move.
    bool hitMine = false;
};

/// The judgements on all reveals of a game.
struct Review {
    std::vector<Reveal> reveals;  ///< Up to the game's first ending, also those that were undone.
};

/// Judges every reveal of a game; the review is empty if it is stopped. It solves the frontier only for a reveal that
/// neither the simple patterns nor an earlier solve have proved safe.
[[nodiscard]] Review reviewOf(const replay::Recording& recording, const std::stop_token& stop = {});
/// Does the same in steps of one reveal.
[[nodiscard]] Steps<Review> reviewInSteps(const replay::Recording& recording);

}  // namespace minesweeper::coach
