#pragma once

#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper {

/// Minesweeper Arbiter's replays. Parts of the format are unknown, so it is never written.
[[nodiscard]] Recording readAvf(std::string_view bytes);

}  // namespace minesweeper
