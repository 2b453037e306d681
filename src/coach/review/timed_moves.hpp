#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "coach/proof/pattern.hpp"
#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper::coach {

/// One useful move, with the time that the player took before it and the pattern that its cell needed.
struct TimedMove {
    std::size_t logIndex = 0;  ///< Of the move. The entries before it give the position that it was made in.
    replay::GameTime from{};   ///< The time of the useful move before it.
    replay::GameTime took{};
    Cell cell;                         ///< Of a chord, the cell with the hardest proof.
    Pattern pattern = Pattern::Guess;  ///< Of the cell's easiest proof.
};

/// Times and classifies each useful move after the first reveal, up to the game's first ending.
[[nodiscard]] std::vector<TimedMove> timedMovesOf(const replay::Recording& recording, const std::stop_token& stop = {});
/// Does the same in steps of one move.
[[nodiscard]] Steps<std::vector<TimedMove>> timedMovesInSteps(const replay::Recording& recording);

/// Returns the slowest move, followed by all others that took at least a second and three times the game's median.
[[nodiscard]] std::vector<TimedMove> hesitationsAmong(std::vector<TimedMove> timedMoves);

}  // namespace minesweeper::coach
