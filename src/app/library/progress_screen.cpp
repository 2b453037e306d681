#include "app/library/progress_screen.hpp"

#include <algorithm>

#include "app/stack/choices.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

ProgressScreen::ProgressScreen(Stage& stage, Jobs& jobs, Store& store, Difficulty size)
    : SectionScreen(stage, MenuSection::Progress),
      firstSize_(size),
      size_(size),
      totals_(jobs, store),
      sizes_(jobs, store) {
    reload();
    sizes_.load(sizesPlayed);
}

Page ProgressScreen::content() {
    const Wording& words = voice().words();
    const Response then = [this] { reload(); };
    std::vector<Difficulty> sizes = *sizes_;
    sizes.push_back(firstSize_);
    return {.rows = {
                {pickListFor(words, {}, sizeOptions(sizes), size_, then),
                 pickListFor(words, {}, orAny("history.all_rules"_text, optionsOf(rulesNames)), rules_, then), Space{}},
                figures(),
                {weeklyChart("progress.time_chart"_text, "progress.seconds"_text, &MeanWin::seconds)},
                {weeklyChart("progress.speed_chart"_text, "figure.speed"_text, &MeanWin::bbbvPerSecond)}}};
}

Row ProgressScreen::figures() const {
    const HistoryTotals& totals = *totals_;
    const std::string winRate =
        totals.games > 0 ? tr("unit.percent"_text, decimalText(100.0 * totals.wins / totals.games, 1)) : "-";
    return {Statistic{tr("progress.games"_text), std::to_string(totals.games)},
            Statistic{tr("progress.win_rate"_text), winRate, tr("progress.win_rate_about"_text)},
            Statistic{tr("progress.streak"_text), std::to_string(totals.streak), tr("progress.streak_about"_text)},
            Statistic{tr("progress.longest_streak"_text), std::to_string(totals.longestStreak)},
            Statistic{tr("progress.best_time"_text), totals.bestTime ? tr(secondsText(*totals.bestTime)) : "-"}};
}

Chart ProgressScreen::weeklyChart(TextKey title, TextKey unit, double MeanWin::*measure) const {
    Chart chart{.title = tr(title), .whenEmpty = tr(totals_.excuse("progress.no_wins"_text))};
    const std::vector<WeekOfWins>& weeks = totals_->weeks;
    if (weeks.empty()) return chart;

    const auto valueOf = [measure](const WeekOfWins& week) { return week.mean.*measure; };
    const auto [lowest, highest] = std::ranges::minmax(weeks, {}, valueOf);
    const Scale scale(valueOf(lowest), valueOf(highest), 3);
    chart.up = {tr(unit), scale.ticks([](const std::string& number) { return number; })};

    const std::chrono::sys_days first = weeks.front().monday;
    const std::chrono::days span = weeks.back().monday - first;
    const auto acrossOf = [&](const WeekOfWins& week) {
        return span.count() > 0 ? 1.0 * (week.monday - first) / span : 0.5;
    };
    chart.across.ticks.push_back({acrossOf(weeks.front()), dayText(first)});
    if (span.count() > 0) chart.across.ticks.push_back({1, dayText(weeks.back().monday)});

    const std::optional<Tone> dot = weeks.size() <= 40 ? std::optional(Tone::Plain) : std::nullopt;
    for (const WeekOfWins& week : weeks) {
        const std::string value =
            measure == &MeanWin::seconds ? secondsFigure(valueOf(week)) : decimalText(valueOf(week));
        const std::string about = tr("progress.week"_text, week.wins, dayText(week.monday), value, unit);
        chart.points.push_back({acrossOf(week), scale.fractionOf(valueOf(week)), dot, about});
    }
    return chart;
}

void ProgressScreen::reload() {
    totals_.load([size = size_, rules = rules_](Database& database) { return totalsOf(database, size, rules); });
}

}  // namespace minesweeper
