#pragma once

#include <span>
#include <vector>

#include "replay/log.hpp"

namespace minesweeper {

/// For each run of `count` times in a row: their mean, less the fastest and the slowest (five of each for 100), as
/// speedcubers take it. The last one is the present average. None with fewer times.
[[nodiscard]] std::vector<GameTime> averagesOf(int count, std::span<const GameTime> times);

}  // namespace minesweeper
