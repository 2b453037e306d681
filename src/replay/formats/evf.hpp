#pragma once

#include <string>
#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper {

/// Metasweeper's replays, versions 0 to 4.
[[nodiscard]] Recording readEvf(std::string_view bytes);
/// Version 3, which most programs read; version 4 for a game too long for that.
[[nodiscard]] std::string writeEvf(const Recording& recording);

}  // namespace minesweeper
