#include "coach/practice/daily.hpp"

#include <set>

#include "dealing/deal.hpp"

namespace minesweeper::coach {

Board dailyBoard(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    const auto monthAndDay = static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
    const dealing::DealRequest request{
        .difficulty = intermediate,
        .rules = dealing::Rules::NoGuess,
        .firstClick = dealing::FirstClick::Opening,
        .start = intermediate.grid.centre(),
        .seed = Seed{static_cast<std::uint64_t>(static_cast<int>(date.year())) * 10'000 + monthAndDay}};
    // Most Intermediate boards need no guess, so the deal does not run out of attempts.
    return {dealing::deal(request).value(), request.start};
}

int streakOf(std::span<const std::chrono::sys_days> won, std::chrono::sys_days today) {
    constexpr std::chrono::days oneDay(1);
    const std::set<std::chrono::sys_days> days(won.begin(), won.end());
    int streak = 0;
    for (auto day = days.contains(today) ? today : today - oneDay; days.contains(day); day -= oneDay) ++streak;
    return streak;
}

}  // namespace minesweeper::coach
