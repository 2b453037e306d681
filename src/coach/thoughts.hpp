#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "coach/pattern.hpp"
#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// The time before one useful move, and the reasoning that its cell needed then.
struct Thought {
    std::size_t logIndex = 0;  ///< Of the move. The entries before it give the position that it was made in.
    GameTime from{};           ///< The useful move before it.
    GameTime took{};
    Cell cell;                         ///< Of a chord, the cell with the hardest proof.
    Pattern pattern = Pattern::Guess;  ///< Of the cell's easiest proof.
};

/// One for each useful move after the first reveal, up to the game's first ending.
[[nodiscard]] std::vector<Thought> thoughtsOf(const Recording& recording, const std::stop_token& stop = {});
/// The same, a move at a time.
[[nodiscard]] Steps<std::vector<Thought>> thoughtsInSteps(const Recording& recording);

/// The longest, and then all that stand out from the game's own pace: at least a second, and three usual moves long.
[[nodiscard]] std::vector<Thought> hesitationsAmong(std::vector<Thought> thoughts);

}  // namespace minesweeper
