#pragma once

#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Parses a replay of Minesweeper Clone: 0.96 and older, 0.97 and its modified builds, 2006 or 2007.
[[nodiscard]] Recording readMvf(std::string_view bytes);

}  // namespace minesweeper::replay
