#pragma once

#include "engine/message.hpp"

namespace minesweeper::app {

/// Rewrites the places in a sentence of the spoken game as a screen reader gives those of a table: by row and column,
/// counted from 1.
[[nodiscard]] Message countedFromOne(const Message& sentence);

}  // namespace minesweeper::app
