#pragma once

#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper {

/// Viennasweeper's replays, versions 1 and 2.
[[nodiscard]] Recording readRmv(std::string_view bytes);

}  // namespace minesweeper
