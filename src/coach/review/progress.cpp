#include "coach/review/progress.hpp"

#include <algorithm>

#include "coach/review/averages.hpp"

namespace minesweeper::coach {
namespace {

void keepIfFaster(std::optional<TimedWin>& best, const TimedWin& win) {
    if (!best || win.time < best->time) best = win;
}

void keepIfHigherSpeed(std::optional<TimedWin>& best, const TimedWin& win) {
    if (!best || win.bbbvPerSecond() > best->bbbvPerSecond()) best = win;
}

}  // namespace

std::vector<replay::GameTime> Progress::times() const {
    std::vector<replay::GameTime> all;
    all.reserve(timedWins.size());
    for (const TimedWin& win : timedWins) all.push_back(win.time);
    return all;
}

Bests bestsOf(const Progress& progress) {
    Bests bests;
    std::map<int, std::optional<TimedWin>> byBbbv;
    for (const TimedWin& win : progress.timedWins) {
        keepIfFaster(bests.time, win);
        keepIfHigherSpeed(bests.speed, win);
        keepIfFaster(byBbbv[win.bbbv], win);
        if (!bests.efficiency || win.efficiency() > bests.efficiency->efficiency()) bests.efficiency = win;
        if (!win.isFlagless) continue;
        keepIfFaster(bests.flaglessTime, win);
        keepIfHigherSpeed(bests.flaglessSpeed, win);
    }

    for (const auto& [bbbv, win] : byBbbv) bests.byBbbv.push_back(win.value());
    const std::vector<replay::GameTime> times = progress.times();
    for (const int count : {5, 12, 100}) {
        const std::vector<replay::GameTime> all = rollingAverages(count, times);
        Average& average = bests.averages.emplace_back(Average{count});
        if (all.empty()) continue;
        average.current = all.back();
        average.best = std::ranges::min(all);
    }

    bests.fastest.resize(std::min<std::size_t>(progress.timedWins.size(), 7));
    std::partial_sort_copy(progress.timedWins.begin(), progress.timedWins.end(), bests.fastest.begin(),
                           bests.fastest.end(), [](const TimedWin& one, const TimedWin& other) {
                               return std::pair(one.time, one.id) < std::pair(other.time, other.id);
                           });
    return bests;
}

std::optional<SlowPattern> slowPatternOf(const Progress& progress) {
    if (const std::optional<SlowPattern> slower = slowerThanBefore(progress.recent, progress.earlier)) return slower;
    return slowerThanTheRest(progress.spent);
}

}  // namespace minesweeper::coach
