#pragma once

#include "engine/message.hpp"

namespace minesweeper::app {

/// Rewrites a sentence of the spoken game for the browser. It names keys for commands, and gives places as a screen
/// reader gives those of a table: by row and column, counted from 1.
[[nodiscard]] Message forScreenReader(const Message& sentence);

}  // namespace minesweeper::app
