#pragma once

#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Parses a replay of Minesweeper Arbiter. Parts of the format are unknown, so there is no writer.
[[nodiscard]] Recording readAvf(std::string_view bytes);

}  // namespace minesweeper::replay
