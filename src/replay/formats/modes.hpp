#pragma once

#include "replay/recording.hpp"

namespace minesweeper {

/// The mode of that number in EVF or RMV. Refuses one in which clicks act differently.
[[nodiscard]] ReplayMode modeNumbered(int number);

/// Sets our nearest rules, and keeps the mode itself if they do not tell it.
void setMode(GameFacts& facts, ReplayMode mode);
[[nodiscard]] ReplayMode modeOf(const GameFacts& facts);

}  // namespace minesweeper
