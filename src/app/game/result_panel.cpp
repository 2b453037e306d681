#include "app/game/result_panel.hpp"

#include "view/items.hpp"
#include "wording/figures.hpp"
#include "wording/grade_text.hpp"
#include "wording/lists.hpp"
#include "wording/phrases.hpp"
#include "wording/progress_text.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {
namespace {

Message lossExplanation(const Game& game, const GameReport& report, MarkStyle style) {
    if (const std::optional<Cell> flag = wrongFlagOfFatalChord(game)) {
        const Cell number = game.lastMove().cell;
        return makeMessage(keyForStyle("end.wrong_flag"_text, style), game.layout()->numberAt(number),
                           directionLabel(*flag, number), coordinatesOf(number), coordinatesOf(*flag));
    }
    return report.loss ? lossStep(*report.loss, style).text : "end.mine"_text;
}

TextKey titleOfResult(const Session& session) {
    if (session.isNewBest()) return "end.title_best"_text;
    return session.game().status() == Status::Won ? "end.title_won"_text : "end.title_lost"_text;
}

Message winRemark(const Session& session, const GameReport& report) {
    const bool isRanked = report.rank && report.rank->outOf > 1;
    if (isRanked) return rankSentence(*report.rank);
    if (session.isNewBest()) return "end.new_best"_text;
    if (session.row().summary->status != Status::Won) return "end.after_undo"_text;
    if (session.row().assisted) return "end.no_record_assisted"_text;
    if (session.row().facts.isMarkedUnfair) return "end.no_record_aided"_text;
    if (session.row().daily) return "end.daily"_text;
    return session.row().origin == Origin::Dealt ? "end.cleared"_text : "end.no_record_known"_text;
}

std::optional<Tone> markerToneOf(const Reveal& reveal) {
    if (reveal.hitMine) return Tone::Bad;
    if (isGuess(reveal.verdict)) return Tone::Accent;
    return std::nullopt;
}

Message revealText(const Reveal& reveal) {
    Message about = makeMessage("end.point"_text, secondsText(reveal.time), static_cast<int>(100 * reveal.progress));
    if (!markerToneOf(reveal)) return about;
    return makeMessage("details.and"_text, about, verdictLabel(reveal));
}

/// The share of safe cells that were open over time, with a dot for each guess and each hit.
Chart progressChart(const Wording& words, const Review& review) {
    const Scale time(0, std::max(1.0, inSeconds(review.reveals.back().time)), 3);
    Plot plot{.across = time.ticks([&](const Message& number) { return words("unit.seconds"_text, number); }),
              .up = {{0, words("unit.percent"_text, 0)}, {1, words("unit.percent"_text, 100)}}};
    std::vector<Reveal> plotted;
    constexpr std::size_t mostPoints = 100;
    const std::size_t stride = review.reveals.size() / mostPoints + 1;
    for (std::size_t index = 0; index < review.reveals.size(); ++index) {
        const Reveal& reveal = review.reveals[index];
        const std::optional<Tone> dot = markerToneOf(reveal);
        if (index % stride != 0 && !dot && index + 1 != review.reveals.size()) continue;
        plot.points.push_back({time.fractionOf(inSeconds(reveal.time)), reveal.progress, dot});
        plotted.push_back(reveal);
    }
    plot.curves = {{.points = plot.points}};
    return {
        .title = words("end.progress"_text),
        .plot = std::make_shared<const Plot>(std::move(plot)),
        .aboutPoint = [&words, plotted = std::move(plotted)](int index) { return words(revealText(plotted[index])); },
        .isSmall = true};
}

std::vector<Fact> asFacts(const Wording& words, const std::vector<Figure>& figures) {
    std::vector<Fact> facts;
    facts.reserve(figures.size());
    for (const Figure& figure : figures)
        facts.push_back({words(figure.label), words(figure.value), words(Message(figure.about))});
    return facts;
}

}  // namespace

std::vector<Fact> mainFigures(const Wording& words, const Summary& summary) {
    return asFacts(words, figuresOfRace(summary));
}

Message resultSentence(const Session& session, const GameReport& report, MarkStyle style) {
    const Summary& summary = *session.row().summary;
    const bool won = session.game().status() == Status::Won;
    Message sentence = won ? winRemark(session, report) : lossExplanation(session.game(), report, style);
    if (summary.isTimedWin() && summary.isFlagless()) sentence = followedBy(sentence, "end.flagless"_text);
    if (report.grading) sentence = followedBy(sentence, gradingSentence(report.grading));
    return sentence;
}

Panel resultPanel(const Translator& translator, const Session& session, const GameReport& report) {
    const Wording& words = translator.words();
    const Summary& summary = *session.row().summary;
    const bool won = session.game().status() == Status::Won;
    Panel panel{.title = words(titleOfResult(session)),
                .tone = won ? Tone::Good : Tone::Bad,
                .sentence = words(resultSentence(session, report, translator.markStyle())),
                .figures = asFacts(words, figuresOfResult(session.setup().difficulty, summary))};

    // The last figure has its place from the start, so that the buttons stay where they are when the review arrives.
    Fact& guesses = panel.figures.emplace_back(Fact{words("end.guesses"_text), "…", words("end.guesses_about"_text)});
    panel.chart = Chart{.title = words("end.progress"_text), .isSmall = true};
    if (const std::optional<Review>& review = report.review) {
        guesses.value = std::to_string(std::ranges::count_if(review->reveals, isGuess, &Reveal::verdict));
        if (!review->reveals.empty()) panel.chart = progressChart(words, *review);
    }
    return panel;
}

}  // namespace minesweeper
