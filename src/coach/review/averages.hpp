#pragma once

#include <span>
#include <vector>

#include "replay/log.hpp"

namespace minesweeper::coach {

/// Returns the trimmed mean of each run of `count` times in a row, as speedcubers take it: without the fastest and the
/// slowest (five of each for 100). The last one is the present average. Empty if there are fewer times.
[[nodiscard]] std::vector<replay::GameTime> rollingAverages(int count, std::span<const replay::GameTime> times);

}  // namespace minesweeper::coach
