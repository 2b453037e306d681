#include "coach/review/averages.hpp"

#include <algorithm>
#include <numeric>

namespace minesweeper {

std::vector<GameTime> rollingAverages(int count, std::span<const GameTime> times) {
    const int dropped = (count + 19) / 20;
    const int kept = count - 2 * dropped;
    std::vector<GameTime> averages;
    std::vector<GameTime> sorted;
    for (std::ptrdiff_t index = 0; index < std::ssize(times); ++index) {
        if (index >= count) sorted.erase(std::ranges::lower_bound(sorted, times[index - count]));
        sorted.insert(std::ranges::upper_bound(sorted, times[index]), times[index]);
        if (std::ssize(sorted) < count) continue;
        const GameTime sum = std::accumulate(sorted.begin() + dropped, sorted.end() - dropped, GameTime());
        averages.push_back((sum + GameTime(kept / 2)) / kept);
    }
    return averages;
}

}  // namespace minesweeper
