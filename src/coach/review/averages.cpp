#include "coach/review/averages.hpp"

#include <algorithm>
#include <numeric>

namespace minesweeper::coach {

std::vector<replay::GameTime> rollingAverages(int count, std::span<const replay::GameTime> times) {
    const int dropped = (count + 19) / 20;
    const int kept = count - 2 * dropped;
    std::vector<replay::GameTime> averages;
    std::vector<replay::GameTime> sorted;
    for (std::ptrdiff_t index = 0; index < std::ssize(times); ++index) {
        if (index >= count) sorted.erase(std::ranges::lower_bound(sorted, times[index - count]));
        sorted.insert(std::ranges::upper_bound(sorted, times[index]), times[index]);
        if (std::ssize(sorted) < count) continue;
        const replay::GameTime sum =
            std::accumulate(sorted.begin() + dropped, sorted.end() - dropped, replay::GameTime());
        averages.push_back((sum + replay::GameTime(kept / 2)) / kept);
    }
    return averages;
}

}  // namespace minesweeper::coach
