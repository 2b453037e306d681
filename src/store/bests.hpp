#pragma once

#include <optional>
#include <vector>

#include "coach/slowness.hpp"
#include "store/progress.hpp"

namespace minesweeper {

struct Average {
    int count = 0;
    std::optional<GameTime> present;  ///< Nothing with too few wins.
    std::optional<GameTime> best;
};

/// What stands out among the wins of a period.
struct Bests {
    std::optional<TimedWin> time;
    std::optional<TimedWin> flaglessTime;
    std::optional<TimedWin> speed;
    std::optional<TimedWin> flaglessSpeed;
    std::vector<Average> averages;  ///< Of 5, 12 and 100.
    std::vector<TimedWin> fastest;  ///< A few, the best first.
};

[[nodiscard]] Bests bestsOf(const Progress& progress);

/// Against the earlier games if they show a change, and else over the whole period.
[[nodiscard]] std::optional<Slowness> slownessOf(const Progress& progress);

}  // namespace minesweeper
