#include "app/game/race_items.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/text.hpp"
#include "wording/lists.hpp"
#include "wording/phrases.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::app {

using namespace std::chrono_literals;

namespace {

/// The gap would show as 0.00 s.
bool isLevel(const replay::RaceResult& result) { return std::chrono::abs(result.lead()) < 10ms; }

Message tenthsText(replay::GameTime time) { return wording::decimalText(std::abs(replay::inSeconds(time)), 1); }

Message stretchText(const replay::SplitSegment& stretch) {
    const TextKey text = stretch.gained >= replay::GameTime() ? "race.gained"_text : "race.dropped"_text;
    return makeMessage(text, tenthsText(stretch.gained), tenthsText(stretch.from), tenthsText(stretch.to));
}

Message partText(const replay::SplitSegment& stretch) {
    if (stretch.firstBbbv == stretch.lastBbbv) return makeMessage("race.single"_text, stretch.firstBbbv);
    return makeMessage("race.part"_text, stretch.firstBbbv, stretch.lastBbbv);
}

view::Curve curveOfSplits(const replay::Splits& splits, std::size_t bbbv, const view::Scale& time) {
    constexpr std::size_t mostCorners = 200;
    const std::size_t stride = splits.size() / mostCorners + 1;
    view::Curve curve{.points = {{0, 0}}};
    for (std::size_t index = (splits.size() + stride - 1) % stride; index < splits.size(); index += stride) {
        curve.points.push_back({time.fractionOf(replay::inSeconds(splits[index])),
                                static_cast<double>(index + 1) / static_cast<double>(bbbv)});
    }
    return curve;
}

}  // namespace

Message rivalName(const replay::GameFacts& rival) {
    if (rival.player.empty()) return replay::isChallenge(rival) ? "race.friend"_text : "race.ghost"_text;
    return excerpt(rival.player);
}

std::optional<Message> caveatsOf(const replay::GameFacts& rival) {
    std::vector<Message> sentences;
    if (rival.challenge && !rival.challenge->isFirstTry) sentences.emplace_back("challenge.not_first_try"_text);
    if (rival.challenge && rival.challenge->hadHelp) sentences.emplace_back("challenge.had_help"_text);
    if (sentences.empty()) return std::nullopt;
    return wording::paragraphOf(sentences);
}

view::Text raceTitle(const wording::Wording& words, const replay::RaceResult& result) {
    if (!result.ours.hasCleared) return {words("end.title_lost"_text), view::Tone::Bad};
    if (!result.theirs.hasCleared) return {words("end.title_won"_text), view::Tone::Good};
    const Message gap = wording::secondsText(std::chrono::abs(result.lead()));
    if (isLevel(result)) return {words("race.tie"_text), view::Tone::Good};
    if (result.lead() > 0ms) return {words("race.won_by"_text, gap), view::Tone::Good};
    return {words("race.lost_by"_text, gap), view::Tone::Bad};
}

view::Ranking timeBars(const wording::Wording& words, const replay::RaceResult& result) {
    const replay::GameTime longest = std::max({1ms, result.ours.time, result.theirs.time});
    const auto rowFor = [&](const Message& name, const replay::Racer& racer, view::Tone tone) {
        return view::RankedRow{
            .label = wording::truncateToWidth(words(name), longestRacerName, wording::displayWidth),
            .bar = 1.0 * racer.time / longest,
            .tone = tone,
            .figures = {{words(racer.hasCleared ? wording::secondsText(racer.time) : "result.lost"_text)}}};
    };
    return {.rows = {rowFor("race.you"_text, result.ours, view::Tone::Accent),
                     rowFor(rivalName(result.theirs.recording.facts), result.theirs, view::Tone::Plain)}};
}

Message raceSentence(const replay::RaceResult& result) {
    if (isLevel(result) && result.theirs.hasCleared) return "race.level"_text;
    const bool isAhead = result.lead() >= replay::GameTime();
    TextKey outcome = isAhead ? "race.was_ahead"_text : "race.was_behind"_text;
    if (result.haveBothCleared()) outcome = isAhead ? "race.faster"_text : "race.slower"_text;
    Message sentence = makeMessage(outcome, wording::secondsText(std::chrono::abs(result.lead())));
    if (!result.theirs.hasCleared) return wording::followedBy("race.they_hit"_text, sentence);

    const std::vector<replay::SplitSegment> stretches = replay::compareSplits(result.ours.splits, result.theirs.splits);
    if (stretches.size() < 2 || !result.haveBothCleared()) return sentence;
    const auto [worst, best] = std::ranges::minmax(stretches, {}, &replay::SplitSegment::gained);
    const replay::SplitSegment deciding = isAhead ? best : worst;
    return deciding.gained == replay::GameTime() ? sentence : wording::followedBy(sentence, stretchText(deciding));
}

view::Chart raceChart(const wording::Wording& words, const replay::RaceResult& result) {
    const std::size_t bbbv = result.bbbvCells.size();
    const replay::GameTime longest = std::max(result.ours.time, result.theirs.time);
    const view::Scale time(0, std::max(1.0, replay::inSeconds(longest)), 4);
    view::Plot plot{
        .across = time.ticks([&](const Message& number) { return words("unit.seconds"_text, number); }),
        .up = {{0, "0"}, {1, std::to_string(bbbv)}},
        .curves = {curveOfSplits(result.theirs.splits, bbbv, time), curveOfSplits(result.ours.splits, bbbv, time)}};
    plot.curves.front().label = words(rivalName(result.theirs.recording.facts));
    plot.curves.back().tone = view::Tone::Accent;
    plot.curves.back().label = words("race.you"_text);

    std::vector<std::string> about;
    for (const replay::SplitSegment& stretch : replay::compareSplits(result.ours.splits, result.theirs.splits)) {
        plot.points.push_back({time.fractionOf(replay::inSeconds(stretch.to)),
                               stretch.lastBbbv / static_cast<double>(bbbv),
                               stretch.gained >= replay::GameTime() ? view::Tone::Good : view::Tone::Bad});
        about.push_back(words(stretchText(stretch)));
    }
    return {.title = words("race.chart"_text),
            .plot = std::make_shared<const view::Plot>(std::move(plot)),
            .aboutPoint = [about = std::move(about)](int index) { return about[index]; }};
}

view::Ranking stretchRanking(const wording::Wording& words, const replay::RaceResult& result) {
    const std::vector<replay::SplitSegment> stretches = replay::compareSplits(result.ours.splits, result.theirs.splits);
    replay::GameTime greatest(1);
    for (const replay::SplitSegment& stretch : stretches)
        greatest = std::max(greatest, std::chrono::abs(stretch.gained));

    view::Ranking ranking{.title = words("race.stretches"_text),
                          .columns = {words("race.you"_text), words("race.difference"_text)},
                          .action = words("button.watch"_text)};
    for (const replay::SplitSegment& stretch : stretches) {
        const view::Tone tone = stretch.gained >= replay::GameTime() ? view::Tone::Good : view::Tone::Bad;
        const Message difference = wording::withDecimalMark(fmt::format("{:+.2f}", replay::inSeconds(-stretch.gained)));
        ranking.rows.push_back({.label = words(partText(stretch)),
                                .bar = std::abs(replay::inSeconds(stretch.gained)) / replay::inSeconds(greatest),
                                .tone = tone,
                                .figures = {{words(wording::secondsText(stretch.to - stretch.from))},
                                            {words("unit.seconds"_text, difference), tone}},
                                .about = words(stretchText(stretch))});
    }
    return ranking;
}

}  // namespace minesweeper::app
