#pragma once

#include <vector>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// A move, and when it was made.
struct TimedStep {
    GameTime time{};
    Move move;
};

/// Lists the moves that took a game to its last ending: those that opened a cell and were not undone, and the first
/// flag on each mine. Played on its last mines, each changes the board, and they end as the game did. Throws UserError
/// if the game has not ended.
[[nodiscard]] std::vector<TimedStep> usefulMovesOf(const Recording& recording);

}  // namespace minesweeper::replay
