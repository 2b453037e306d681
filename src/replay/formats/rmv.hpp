#pragma once

#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Parses a replay of Viennasweeper, in version 1 or 2.
[[nodiscard]] Recording readRmv(std::string_view bytes);

}  // namespace minesweeper::replay
