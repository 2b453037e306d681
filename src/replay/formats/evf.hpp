#pragma once

#include <string>
#include <string_view>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Parses a replay of Metasweeper, in versions 0 to 4.
[[nodiscard]] Recording readEvf(std::string_view bytes);
/// Encodes a replay in version 4, the only one whose date ms-toollib reads from any program.
[[nodiscard]] std::string writeEvf(const Recording& recording);

}  // namespace minesweeper::replay
