#include "app/progress/progress_items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coach/review/averages.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {
namespace {

constexpr int winsInRunningAverage = 12;

/// A few wins that were left running must not flatten the rest, so those are drawn at the top edge.
view::Scale scaleFor(std::vector<replay::GameTime> times, Measure measure) {
    const auto nearlySlowest = times.end() - 1 - (measure == Measure::Time ? std::ssize(times) / 50 : 0);
    std::nth_element(times.begin(), nearlySlowest, times.end());
    return {replay::inSeconds(std::ranges::min(times)), replay::inSeconds(*nearlySlowest), 4};
}

/// Gives each win's measure as if it were seconds, so that all three are scaled and averaged as times are.
std::vector<replay::GameTime> valuesOf(const coach::Progress& progress, Measure measure) {
    if (measure == Measure::Time) return progress.times();
    std::vector<replay::GameTime> values;
    values.reserve(progress.timedWins.size());
    for (const coach::TimedWin& win : progress.timedWins)
        values.emplace_back(
            std::llround(1000 * (measure == Measure::Speed ? win.bbbvPerSecond() : 100 * win.efficiency())));
    return values;
}

Message withUnitOf(Measure measure, const Message& number) {
    if (measure == Measure::Speed) return number;
    return makeMessage(measure == Measure::Time ? "unit.seconds"_text : "unit.percent"_text, number);
}

double acrossOfWin(std::size_t index, std::size_t count) {
    return count > 1 ? static_cast<double>(index) / static_cast<double>(count - 1) : 0.5;
}

std::vector<view::AxisTick> dayTicks(const wording::Wording& words, std::span<const coach::TimedWin> wins) {
    std::vector<view::AxisTick> ticks;
    for (std::size_t quarter = 0; quarter <= 4; ++quarter) {
        const std::size_t index = (wins.size() - 1) * quarter / 4;
        const std::string day = words(wording::localDayText(wins[index].date));
        if (ticks.empty() || ticks.back().label != day) ticks.push_back({acrossOfWin(index, wins.size()), day});
    }
    return ticks;
}

view::Curve averageCurve(const std::vector<replay::GameTime>& times, const view::Scale& scale) {
    constexpr std::size_t mostCorners = 300;
    const std::vector<replay::GameTime> averages = coach::rollingAverages(winsInRunningAverage, times);
    const std::size_t stride = averages.size() / mostCorners + 1;
    view::Curve curve;
    for (std::size_t index = (averages.size() + stride - 1) % stride; index < averages.size(); index += stride) {
        curve.points.push_back({acrossOfWin(index + winsInRunningAverage - 1, times.size()),
                                std::min(1.0, scale.fractionOf(replay::inSeconds(averages[index])))});
    }
    return curve;
}

view::Curve bestSoFarCurve(std::span<const view::ChartPoint> wins, bool isLowerBetter) {
    view::Curve curve{.tone = view::Tone::Accent, .points = {{wins.front().x, wins.front().y}}};
    for (const view::ChartPoint& win : wins) {
        const double best = curve.points.back().y;
        if (isLowerBetter ? win.y >= best : win.y <= best) continue;
        curve.points.push_back({win.x, best});
        curve.points.push_back({win.x, win.y});
    }
    curve.points.push_back({wins.back().x, curve.points.back().y});
    return curve;
}

view::Text changeFigure(const wording::Wording& words, std::optional<double> change) {
    if (!change) return {"-", view::Tone::Quiet};
    const long percent = std::lround(100 * *change);
    view::Tone tone = view::Tone::Quiet;
    if (percent <= -10) tone = view::Tone::Good;
    if (percent >= 10) tone = view::Tone::Bad;
    return {words("unit.percent"_text, fmt::format("{:+}", percent)), tone};
}

template <typename Cause>
std::function<void(int)> practisingOneOf(std::vector<Cause> causes,
                                         const std::function<void(store::Weakness)>& practise) {
    return [causes = std::move(causes), practise](int index) { practise(causes[index]); };
}

}  // namespace

std::shared_ptr<const view::Plot> plotOfWins(const wording::Wording& words, const coach::Progress& progress,
                                             Measure measure) {
    const std::vector<replay::GameTime> times = valuesOf(progress, measure);
    if (times.empty()) return nullptr;
    const view::Scale scale = scaleFor(times, measure);
    view::Plot plot{.across = dayTicks(words, progress.timedWins),
                    .up = scale.ticks([&](const Message& number) { return words(withUnitOf(measure, number)); })};
    for (std::size_t index = 0; index < times.size(); ++index) {
        const double height = std::min(1.0, scale.fractionOf(replay::inSeconds(times[index])));
        plot.points.push_back({acrossOfWin(index, times.size()), height, view::Tone::Quiet});
    }
    if (times.size() > winsInRunningAverage) {
        plot.curves.push_back(averageCurve(times, scale));
        plot.curves.back().label = words("progress.running_average"_text, winsInRunningAverage);
    }
    if (times.size() > 1) {
        plot.curves.push_back(bestSoFarCurve(plot.points, measure == Measure::Time));
        plot.curves.back().label = words("progress.best_so_far"_text);
    }
    return std::make_shared<const view::Plot>(std::move(plot));
}

Message winText(const coach::TimedWin& win) {
    Message text =
        makeMessage("progress.win"_text, wording::secondsText(win.time), wording::decimalText(win.bbbvPerSecond()));
    text = makeMessage("details.and"_text, text,
                       withUnitOf(Measure::Efficiency, wording::decimalText(100 * win.efficiency(), 0)));
    if (win.isFlagless) text = makeMessage("details.and"_text, text, "details.flagless"_text);
    if (win.date) text = makeMessage("details.and"_text, text, wording::dateText(win.date));
    return text;
}

view::Ranking bestGamesRanking(const wording::Wording& words, std::span<const coach::TimedWin> fastest) {
    view::Ranking ranking{.title = words("progress.best_games"_text), .columns = {"", words("figure.speed"_text)}};
    for (const coach::TimedWin& win : fastest) {
        ranking.rows.push_back({.label = std::to_string(ranking.rows.size() + 1),
                                .figures = {{words(wording::secondsText(win.time))},
                                            {words(wording::decimalText(win.bbbvPerSecond())), view::Tone::Quiet}},
                                .about = words(winText(win))});
    }
    return ranking;
}

view::Ranking timeRanking(const wording::Wording& words, const coach::Progress& progress,
                          const std::function<void(store::Weakness)>& practise) {
    std::vector<coach::Pattern> patterns;
    for (const Named<coach::Pattern>& each : coach::patternNames) {
        if (progress.spent[each.value].moves > 0) patterns.push_back(each.value);
    }
    std::ranges::stable_sort(patterns, std::greater{}, [&](coach::Pattern each) { return progress.spent[each].time; });

    view::Ranking ranking{
        .title = words("progress.time_goes"_text),
        .columns = {words("progress.a_game"_text), words("progress.a_move"_text), words("progress.change"_text)},
        .action = words("progress.practise"_text),
        .whenEmpty = words("progress.no_moves"_text),
        .onOpen = practisingOneOf(patterns, practise)};
    const std::optional<coach::SlowPattern> slow = coach::slowPatternOf(progress);
    for (const coach::Pattern pattern : patterns) {
        const coach::TimeSpent spent = progress.spent[pattern];
        const coach::TimeSpent recent = progress.recent[pattern];
        const coach::TimeSpent earlier = progress.earlier[pattern];
        const std::optional<double> change = coach::paceChange(recent, earlier);
        Message about = makeMessage("progress.moves"_text, spent.moves);
        if (change) {
            about = makeMessage("progress.compared"_text, progress.recentGames,
                                wording::decimalText(recent.secondsPerMove()),
                                wording::decimalText(earlier.secondsPerMove()));
        }
        ranking.rows.push_back({.label = words(named(coach::patternNames, pattern).label),
                                .bar = spent.seconds() / std::max(0.001, progress.spent[patterns.front()].seconds()),
                                .tone = slow && slow->pattern == pattern ? view::Tone::Accent : view::Tone::Plain,
                                .figures = {{words("unit.seconds"_text,
                                                   wording::decimalText(spent.seconds() / progress.analysedGames, 1))},
                                            {words("unit.seconds"_text, wording::decimalText(spent.secondsPerMove()))},
                                            changeFigure(words, change)},
                                .about = words(about)});
    }
    return ranking;
}

view::Ranking lossRanking(const wording::Wording& words, const coach::Progress& progress,
                          const std::function<void(store::Weakness)>& practise) {
    std::vector<coach::LossCause> causes;
    int total = 0;
    for (const auto& [cause, count] : progress.losses) {
        causes.push_back(cause);
        total += count;
    }
    std::ranges::stable_sort(causes, std::greater{}, [&](coach::LossCause each) { return progress.losses.at(each); });

    view::Ranking ranking{.title = words("progress.how_lost"_text),
                          .columns = {words("progress.losses"_text)},
                          .action = words("progress.practise"_text),
                          .whenEmpty = words("progress.no_losses"_text),
                          .onOpen = practisingOneOf(causes, practise)};
    for (const coach::LossCause cause : causes) {
        const int count = progress.losses.at(cause);
        ranking.rows.push_back(
            {.label = words(named(coach::lossCauseNames, cause).label),
             .bar = 1.0 * count / progress.losses.at(causes.front()),
             .tone = coach::isMistake(cause) ? view::Tone::Bad : view::Tone::Quiet,
             .figures = {{std::to_string(count)}},
             .about = words("progress.of_losses"_text, wording::decimalText(100.0 * count / total, 0), total),
             .leadsOn = coach::isMistake(cause)});
    }
    return ranking;
}

}  // namespace minesweeper::app
