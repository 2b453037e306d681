#pragma once

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Returns the mode with that number in EVF or RMV. Throws UserError if it is unknown, or changes what clicks do.
[[nodiscard]] ReplayMode modeFromCode(int number);

/// Sets `facts.rules` to the nearest of our rules, and `facts.mode` if those rules do not imply the mode.
void setMode(GameFacts& facts, ReplayMode mode);
/// Returns the mode to write to a file.
[[nodiscard]] ReplayMode modeOf(const GameFacts& facts);

}  // namespace minesweeper::replay
