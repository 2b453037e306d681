#include "app/game/race_result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/text.hpp"
#include "wording/lists.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

Message tenthsText(GameTime time) { return decimalText(std::abs(inSeconds(time)), 1); }

Message stretchText(const SplitSegment& stretch) {
    const TextKey text = stretch.gained >= GameTime() ? "race.gained"_text : "race.dropped"_text;
    return makeMessage(text, tenthsText(stretch.gained), tenthsText(stretch.from), tenthsText(stretch.to));
}

Message partText(const SplitSegment& stretch) {
    if (stretch.firstBbbv == stretch.lastBbbv) return makeMessage("race.single"_text, stretch.firstBbbv);
    return makeMessage("race.part"_text, stretch.firstBbbv, stretch.lastBbbv);
}

Curve curveOfSplits(const Splits& splits, std::size_t bbbv, const Scale& time) {
    constexpr std::size_t mostCorners = 200;
    const std::size_t stride = splits.size() / mostCorners + 1;
    Curve curve{.points = {{0, 0}}};
    for (std::size_t index = (splits.size() + stride - 1) % stride; index < splits.size(); index += stride) {
        curve.points.push_back(
            {time.fractionOf(inSeconds(splits[index])), static_cast<double>(index + 1) / static_cast<double>(bbbv)});
    }
    return curve;
}

}  // namespace

GameTime RaceResult::lead() const { return ours.empty() ? GameTime() : theirs[ours.size() - 1] - ours.back(); }

Message rivalName(const std::string& rival) {
    if (rival.empty()) return "race.ghost"_text;
    return excerpt(rival);
}

Message raceSentence(const RaceResult& result) {
    const bool isAhead = result.lead() >= GameTime();
    TextKey outcome = isAhead ? "race.was_ahead"_text : "race.was_behind"_text;
    if (result.isFinished()) outcome = isAhead ? "race.faster"_text : "race.slower"_text;
    Message sentence = makeMessage(outcome, secondsText(std::chrono::abs(result.lead())));

    const std::vector<SplitSegment> stretches = compareSplits(result.ours, result.theirs);
    if (stretches.size() < 2) return sentence;
    const auto [worst, best] = std::ranges::minmax(stretches, {}, &SplitSegment::gained);
    if (best.gained > GameTime()) sentence = followedBy(sentence, stretchText(best));
    if (worst.gained < GameTime()) sentence = followedBy(sentence, stretchText(worst));
    return sentence;
}

Chart raceChart(const Wording& words, const RaceResult& result) {
    const std::size_t bbbv = result.theirs.size();
    const GameTime longest = std::max(result.theirs.back(), result.ours.empty() ? GameTime() : result.ours.back());
    const Scale time(0, std::max(1.0, inSeconds(longest)), 4);
    Plot plot{.across = time.ticks([&](const Message& number) { return words("unit.seconds"_text, number); }),
              .up = {{0, "0"}, {1, std::to_string(bbbv)}},
              .curves = {curveOfSplits(result.theirs, bbbv, time), curveOfSplits(result.ours, bbbv, time)}};
    plot.curves.front().label = words(rivalName(result.rival));
    plot.curves.front().tone = Tone::Accent;
    plot.curves.back().label = words("race.you"_text);

    std::vector<std::string> about;
    for (const SplitSegment& stretch : compareSplits(result.ours, result.theirs)) {
        plot.points.push_back({time.fractionOf(inSeconds(stretch.to)), stretch.lastBbbv / static_cast<double>(bbbv),
                               stretch.gained >= GameTime() ? Tone::Good : Tone::Bad});
        about.push_back(words(stretchText(stretch)));
    }
    return {.title = words("race.chart"_text),
            .plot = std::make_shared<const Plot>(std::move(plot)),
            .aboutPoint = [about = std::move(about)](int index) { return about[index]; }};
}

Ranking stretchRanking(const Wording& words, const RaceResult& result) {
    const std::vector<SplitSegment> stretches = compareSplits(result.ours, result.theirs);
    GameTime greatest(1);
    for (const SplitSegment& stretch : stretches) greatest = std::max(greatest, std::chrono::abs(stretch.gained));

    Ranking ranking{.title = words("race.stretches"_text),
                    .columns = {words("race.you"_text), words("race.difference"_text)},
                    .action = words("button.watch"_text)};
    for (const SplitSegment& stretch : stretches) {
        const Tone tone = stretch.gained >= GameTime() ? Tone::Good : Tone::Bad;
        const Message difference = withDecimalMark(fmt::format("{:+.2f}", inSeconds(-stretch.gained)));
        ranking.rows.push_back({.label = words(partText(stretch)),
                                .bar = std::abs(inSeconds(stretch.gained)) / inSeconds(greatest),
                                .tone = tone,
                                .figures = {{words(secondsText(stretch.to - stretch.from))},
                                            {words("unit.seconds"_text, difference), tone}},
                                .about = words(stretchText(stretch))});
    }
    return ranking;
}

}  // namespace minesweeper
