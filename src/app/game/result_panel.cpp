#include "app/game/result_panel.hpp"

#include "view/items.hpp"
#include "wording/figures.hpp"
#include "wording/grade_text.hpp"
#include "wording/lists.hpp"
#include "wording/phrases.hpp"
#include "wording/progress_text.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper::app {
namespace {

Message lossExplanation(const Game& game, const play::GameReport& report, wording::MarkStyle style) {
    if (const std::optional<Cell> flag = play::wrongFlagOfFatalChord(game)) {
        const Cell number = game.lastMove().cell;
        return makeMessage(wording::keyForStyle("end.wrong_flag"_text, style), game.layout()->numberAt(number),
                           wording::directionLabel(*flag, number), wording::coordinatesOf(number),
                           wording::coordinatesOf(*flag));
    }
    return report.loss ? wording::lossStep(*report.loss, style).text : "end.mine"_text;
}

TextKey titleOfResult(const play::Session& session) {
    if (session.isNewBest()) return "end.title_best"_text;
    return session.game().status() == Status::Won ? "end.title_won"_text : "end.title_lost"_text;
}

Message winRemark(const play::Session& session, const play::GameReport& report) {
    const bool isRanked = report.rank && report.rank->outOf > 1;
    if (isRanked) return wording::rankSentence(*report.rank);
    if (session.isNewBest()) return "end.new_best"_text;
    if (session.row().summary->status != Status::Won) return "end.after_undo"_text;
    if (const std::optional<TextKey> reason = wording::standingSentence(replay::standingOf(session.row())))
        return *reason;
    return session.row().origin == replay::Origin::Daily ? "end.daily"_text : "end.cleared"_text;
}

std::optional<view::Tone> markerToneOf(const coach::Reveal& reveal) {
    if (reveal.hitMine) return view::Tone::Bad;
    if (coach::isGuess(reveal.verdict)) return view::Tone::Accent;
    return std::nullopt;
}

Message revealText(const coach::Reveal& reveal) {
    Message about =
        makeMessage("end.point"_text, wording::secondsText(reveal.time), static_cast<int>(100 * reveal.progress));
    if (!markerToneOf(reveal)) return about;
    return makeMessage("details.and"_text, about, wording::verdictLabel(reveal));
}

/// The share of safe cells that were open over time, with a dot for each guess and each hit.
view::Chart progressChart(const wording::Wording& words, const coach::Review& review) {
    const view::Scale time(0, std::max(1.0, replay::inSeconds(review.reveals.back().time)), 3);
    view::Plot plot{.across = time.ticks([&](const Message& number) { return words("unit.seconds"_text, number); }),
                    .up = {{0, words("unit.percent"_text, 0)}, {1, words("unit.percent"_text, 100)}}};
    std::vector<coach::Reveal> plotted;
    constexpr std::size_t mostPoints = 100;
    const std::size_t stride = review.reveals.size() / mostPoints + 1;
    for (std::size_t index = 0; index < review.reveals.size(); ++index) {
        const coach::Reveal& reveal = review.reveals[index];
        const std::optional<view::Tone> dot = markerToneOf(reveal);
        if (index % stride != 0 && !dot && index + 1 != review.reveals.size()) continue;
        plot.points.push_back({time.fractionOf(replay::inSeconds(reveal.time)), reveal.progress, dot});
        plotted.push_back(reveal);
    }
    plot.curves = {{.points = plot.points}};
    return {
        .title = words("end.progress"_text),
        .plot = std::make_shared<const view::Plot>(std::move(plot)),
        .aboutPoint = [&words, plotted = std::move(plotted)](int index) { return words(revealText(plotted[index])); },
        .isSmall = true};
}

std::vector<view::Fact> asFacts(const wording::Wording& words, const std::vector<wording::Figure>& figures) {
    std::vector<view::Fact> facts;
    facts.reserve(figures.size());
    for (const wording::Figure& figure : figures)
        facts.push_back({words(figure.label), words(figure.value), words(Message(figure.about))});
    return facts;
}

}  // namespace

std::vector<view::Fact> mainFigures(const wording::Wording& words, const replay::Summary& summary) {
    return asFacts(words, wording::figuresOfRace(summary));
}

Message resultSentence(const play::Session& session, const play::GameReport& report, wording::MarkStyle style) {
    const replay::Summary& summary = *session.row().summary;
    const bool won = session.game().status() == Status::Won;
    Message sentence = won ? winRemark(session, report) : lossExplanation(session.game(), report, style);
    if (summary.isTimedWin() && summary.isFlagless()) sentence = wording::followedBy(sentence, "end.flagless"_text);
    if (report.grading) sentence = wording::followedBy(sentence, wording::gradingSentence(report.grading));
    return sentence;
}

view::Panel resultPanel(const Translator& translator, const play::Session& session, const play::GameReport& report) {
    const wording::Wording& words = translator.words();
    const replay::Summary& summary = *session.row().summary;
    const bool won = session.game().status() == Status::Won;
    view::Panel panel{.title = words(titleOfResult(session)),
                      .tone = won ? view::Tone::Good : view::Tone::Bad,
                      .sentence = words(resultSentence(session, report, translator.markStyle())),
                      .figures = asFacts(words, wording::figuresOfResult(session.setup().difficulty, summary))};

    // The last figure has its place from the start, so that the buttons stay where they are when the review arrives.
    view::Fact& guesses =
        panel.figures.emplace_back(view::Fact{words("end.guesses"_text), "…", words("end.guesses_about"_text)});
    panel.chart = view::Chart{.title = words("end.progress"_text), .isSmall = true};
    if (const std::optional<coach::Review>& review = report.review) {
        guesses.value = std::to_string(std::ranges::count_if(review->reveals, coach::isGuess, &coach::Reveal::verdict));
        if (!review->reveals.empty()) panel.chart = progressChart(words, *review);
    }
    return panel;
}

}  // namespace minesweeper::app
