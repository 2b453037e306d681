#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "coach/pattern.hpp"
#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// One useful move, with the time that the player took before it and the pattern that its cell needed.
struct Thought {
    std::size_t logIndex = 0;  ///< Of the move. The entries before it give the position that it was made in.
    GameTime from{};           ///< The time of the useful move before it.
    GameTime took{};
    Cell cell;                         ///< Of a chord, the cell with the hardest proof.
    Pattern pattern = Pattern::Guess;  ///< Of the cell's easiest proof.
};

/// Times and classifies each useful move after the first reveal, up to the game's first ending.
[[nodiscard]] std::vector<Thought> thoughtsOf(const Recording& recording, const std::stop_token& stop = {});
/// Does the same in steps of one move.
[[nodiscard]] Steps<std::vector<Thought>> thoughtsInSteps(const Recording& recording);

/// Returns the slowest move, followed by all others that took at least a second and three times the game's median.
[[nodiscard]] std::vector<Thought> hesitationsAmong(std::vector<Thought> thoughts);

}  // namespace minesweeper
