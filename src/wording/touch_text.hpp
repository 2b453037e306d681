#pragma once

#include "engine/message.hpp"

namespace minesweeper::wording {

/// Returns `message` with each part that speaks of keys or clicks replaced by one that speaks of taps.
[[nodiscard]] Message forTouchScreen(const Message& message);

}  // namespace minesweeper::wording
