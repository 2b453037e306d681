#include "app/progress/progress_items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coach/review/averages.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

constexpr int winsInRunningAverage = 12;

/// A few wins that were left running must not flatten the rest, so those are drawn at the top edge.
Scale scaleFor(std::vector<GameTime> times) {
    const auto nearlySlowest = times.end() - 1 - std::ssize(times) / 50;
    std::nth_element(times.begin(), nearlySlowest, times.end());
    return {inSeconds(std::ranges::min(times)), inSeconds(*nearlySlowest), 4};
}

double acrossOfWin(std::size_t index, std::size_t count) {
    return count > 1 ? static_cast<double>(index) / static_cast<double>(count - 1) : 0.5;
}

std::vector<AxisTick> dayTicks(const Wording& words, std::span<const TimedWin> wins) {
    std::vector<AxisTick> ticks;
    for (std::size_t quarter = 0; quarter <= 4; ++quarter) {
        const std::size_t index = (wins.size() - 1) * quarter / 4;
        const std::string day = words(localDayText(wins[index].date));
        if (ticks.empty() || ticks.back().label != day) ticks.push_back({acrossOfWin(index, wins.size()), day});
    }
    return ticks;
}

Curve averageCurve(const std::vector<GameTime>& times, const Scale& scale) {
    constexpr std::size_t mostCorners = 300;
    const std::vector<GameTime> averages = rollingAverages(winsInRunningAverage, times);
    const std::size_t stride = averages.size() / mostCorners + 1;
    Curve curve;
    for (std::size_t index = (averages.size() + stride - 1) % stride; index < averages.size(); index += stride) {
        curve.points.push_back({acrossOfWin(index + winsInRunningAverage - 1, times.size()),
                                std::min(1.0, scale.fractionOf(inSeconds(averages[index])))});
    }
    return curve;
}

Curve bestSoFarCurve(std::span<const ChartPoint> wins) {
    Curve curve{.tone = Tone::Accent, .points = {{wins.front().x, wins.front().y}}};
    for (const ChartPoint& win : wins) {
        const double best = curve.points.back().y;
        if (win.y >= best) continue;
        curve.points.push_back({win.x, best});
        curve.points.push_back({win.x, win.y});
    }
    curve.points.push_back({wins.back().x, curve.points.back().y});
    return curve;
}

Text changeFigure(const Wording& words, std::optional<double> change) {
    if (!change) return {"-", Tone::Quiet};
    const long percent = std::lround(100 * *change);
    Tone tone = Tone::Quiet;
    if (percent <= -10) tone = Tone::Good;
    if (percent >= 10) tone = Tone::Bad;
    return {words("unit.percent"_text, fmt::format("{:+}", percent)), tone};
}

template <typename Cause>
std::function<void(int)> practisingOneOf(std::vector<Cause> causes, const std::function<void(Weakness)>& practise) {
    return [causes = std::move(causes), practise](int index) { practise(causes[index]); };
}

}  // namespace

std::shared_ptr<const Plot> plotOfWins(const Wording& words, const Progress& progress) {
    const std::vector<GameTime> times = progress.times();
    if (times.empty()) return nullptr;
    const Scale scale = scaleFor(times);
    Plot plot{.across = dayTicks(words, progress.timedWins),
              .up = scale.ticks([&](const Message& number) { return words("unit.seconds"_text, number); })};
    for (std::size_t index = 0; index < times.size(); ++index) {
        const double height = std::min(1.0, scale.fractionOf(inSeconds(times[index])));
        plot.points.push_back({acrossOfWin(index, times.size()), height, Tone::Quiet});
    }
    if (times.size() > winsInRunningAverage) {
        plot.curves.push_back(averageCurve(times, scale));
        plot.curves.back().label = words("progress.running_average"_text, winsInRunningAverage);
    }
    if (times.size() > 1) {
        plot.curves.push_back(bestSoFarCurve(plot.points));
        plot.curves.back().label = words("progress.best_so_far"_text);
    }
    return std::make_shared<const Plot>(std::move(plot));
}

Message winText(const TimedWin& win) {
    Message text = makeMessage("progress.win"_text, secondsText(win.time), decimalText(win.bbbvPerSecond()));
    if (win.isFlagless) text = makeMessage("details.and"_text, text, "details.flagless"_text);
    if (win.date) text = makeMessage("details.and"_text, text, dateText(win.date));
    return text;
}

Ranking bestGamesRanking(const Wording& words, std::span<const TimedWin> fastest) {
    Ranking ranking{.title = words("progress.best_games"_text), .columns = {"", words("figure.speed"_text)}};
    for (const TimedWin& win : fastest) {
        ranking.rows.push_back(
            {.label = std::to_string(ranking.rows.size() + 1),
             .figures = {{words(secondsText(win.time))}, {words(decimalText(win.bbbvPerSecond())), Tone::Quiet}},
             .about = words(winText(win))});
    }
    return ranking;
}

Ranking timeRanking(const Wording& words, const Progress& progress, const std::function<void(Weakness)>& practise) {
    std::vector<Pattern> patterns;
    for (const Named<Pattern>& each : patternNames) {
        if (progress.spent[each.value].moves > 0) patterns.push_back(each.value);
    }
    std::ranges::stable_sort(patterns, std::greater{}, [&](Pattern each) { return progress.spent[each].time; });

    Ranking ranking{
        .title = words("progress.time_goes"_text),
        .columns = {words("progress.a_game"_text), words("progress.a_move"_text), words("progress.change"_text)},
        .action = words("progress.practise"_text),
        .whenEmpty = words("progress.no_moves"_text),
        .onOpen = practisingOneOf(patterns, practise)};
    const std::optional<SlowPattern> slow = slowPatternOf(progress);
    for (const Pattern pattern : patterns) {
        const TimeSpent spent = progress.spent[pattern];
        const TimeSpent recent = progress.recent[pattern];
        const TimeSpent earlier = progress.earlier[pattern];
        const std::optional<double> change = paceChange(recent, earlier);
        Message about = makeMessage("progress.moves"_text, spent.moves);
        if (change) {
            about = makeMessage("progress.compared"_text, progress.recentGames, decimalText(recent.secondsPerMove()),
                                decimalText(earlier.secondsPerMove()));
        }
        ranking.rows.push_back(
            {.label = words(named(patternNames, pattern).label),
             .bar = spent.seconds() / std::max(0.001, progress.spent[patterns.front()].seconds()),
             .tone = slow && slow->pattern == pattern ? Tone::Accent : Tone::Plain,
             .figures = {{words("unit.seconds"_text, decimalText(spent.seconds() / progress.analysedGames, 1))},
                         {words("unit.seconds"_text, decimalText(spent.secondsPerMove()))},
                         changeFigure(words, change)},
             .about = words(about)});
    }
    return ranking;
}

Ranking lossRanking(const Wording& words, const Progress& progress, const std::function<void(Weakness)>& practise) {
    std::vector<LossCause> causes;
    int total = 0;
    for (const auto& [cause, count] : progress.losses) {
        causes.push_back(cause);
        total += count;
    }
    std::ranges::stable_sort(causes, std::greater{}, [&](LossCause each) { return progress.losses.at(each); });

    Ranking ranking{.title = words("progress.how_lost"_text),
                    .columns = {words("progress.losses"_text)},
                    .action = words("progress.practise"_text),
                    .whenEmpty = words("progress.no_losses"_text),
                    .onOpen = practisingOneOf(causes, practise)};
    for (const LossCause cause : causes) {
        const int count = progress.losses.at(cause);
        ranking.rows.push_back(
            {.label = words(named(lossCauseNames, cause).label),
             .bar = 1.0 * count / progress.losses.at(causes.front()),
             .tone = isMistake(cause) ? Tone::Bad : Tone::Quiet,
             .figures = {{std::to_string(count)}},
             .about = words("progress.of_losses"_text, decimalText(100.0 * count / total, 0), total)});
    }
    return ranking;
}

}  // namespace minesweeper
