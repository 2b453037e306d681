#pragma once

#include <string_view>
#include <vector>

#include "replay/recording.hpp"

namespace minesweeper::replay {

/// Parses an .evfs file, in which Metasweeper keeps the EVF replays of one sitting. Returns at least one game.
[[nodiscard]] std::vector<Recording> readEvfSet(std::string_view bytes);

}  // namespace minesweeper::replay
