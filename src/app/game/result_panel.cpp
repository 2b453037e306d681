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
                           wording::coordinatesOf(number), wording::coordinatesOf(*flag));
    }
    return report.loss ? wording::lossStep(*report.loss, style).text : "end.mine"_text;
}

Message comparedWithBest(const play::Session& session, const play::GameReport& report) {
    Message board = wording::nameOf(session.setup().difficulty);
    if (const dealing::Rules rules = session.row().facts.rules; rules != dealing::Rules::Random)
        board = makeMessage("details.and"_text, board, named(dealing::rulesNames, rules).label);
    const std::optional<replay::GameTime> best = session.bestBefore();
    if (!best) return makeMessage("end.first_win"_text, board);
    const replay::GameTime time = session.row().summary.value().time;
    if (session.isNewBest()) return makeMessage("end.new_best"_text, board, wording::secondsText(*best - time));
    const Message record = makeMessage("end.best_is"_text, wording::secondsText(*best));
    return report.rank && report.rank->place > 1 ? wording::followedBy(wording::rankSentence(*report.rank), record)
                                                 : record;
}

Message winRemark(const play::Session& session, const play::GameReport& report) {
    if (replay::canSetRecord(session.row())) {
        if (session.row().origin != replay::Origin::Daily) return comparedWithBest(session, report);
        Message done = "end.daily"_text;
        if (report.streak)
            done = wording::followedBy(done,
                                       makeMessage("end.streak"_text, makeMessage("daily.days"_text, *report.streak)));
        return session.isNewBest() && session.bestBefore()
                   ? wording::followedBy(done, comparedWithBest(session, report))
                   : done;
    }
    if (session.row().summary->status != Status::Won) return "end.after_undo"_text;
    if (const std::optional<TextKey> reason = wording::standingSentence(replay::standingOf(session.row())))
        return *reason;
    return "end.cleared"_text;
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

std::vector<view::Fact> runningFigures(const wording::Wording& words, const replay::Summary& summary) {
    return asFacts(words, wording::figuresOfViewer(summary));
}

Message resultSentence(const play::Session& session, const play::GameReport& report, wording::MarkStyle style) {
    return session.game().status() == Status::Won ? winRemark(session, report)
                                                  : lossExplanation(session.game(), report, style);
}

std::optional<Message> resultRemarks(const play::Session& session, const play::GameReport& report) {
    const replay::Summary& summary = *session.row().summary;
    const bool isFlagless = summary.isTimedWin() && summary.isFlagless();
    if (!report.grading) return isFlagless ? std::optional<Message>("end.flagless"_text) : std::nullopt;
    const Message grade = wording::gradingSentence(report.grading);
    return isFlagless ? wording::followedBy("end.flagless"_text, grade) : grade;
}

view::Panel resultPanel(const Translator& translator, const play::Session& session, const play::GameReport& report) {
    const bool won = session.game().status() == Status::Won;
    const wording::Wording& words = translator.words();
    const bool isOfThisEnding = session.row().summary->status == Status::Won;
    return {.title = words(won ? "end.title_won"_text : "end.title_lost"_text),
            .tone = won ? view::Tone::Good : view::Tone::Bad,
            .headline = won && isOfThisEnding ? words(wording::secondsText(session.row().summary->time)) : "",
            .sentence = words(resultSentence(session, report, translator.markStyle())),
            .hasFiguresLast = true};
}

void addFigures(view::Panel& panel, const wording::Wording& words, const play::Session& session,
                const play::GameReport& report) {
    panel.figures = asFacts(words, wording::figuresOfResult(session.setup().difficulty, *session.row().summary));
    if (const std::optional<Message> remarks = resultRemarks(session, report))
        panel.options.push_back({view::Text{words(*remarks), view::Tone::Quiet}});
    // The last figure has its place from the start, so that nothing moves when the review arrives.
    view::Fact& guesses =
        panel.figures.emplace_back(view::Fact{words("end.guesses"_text), "…", words("end.guesses_about"_text)});
    panel.chart = view::Chart{.title = words("end.progress"_text), .isSmall = true};
    if (const std::optional<coach::Review>& review = report.review) {
        guesses.value = std::to_string(std::ranges::count_if(review->reveals, coach::isGuess, &coach::Reveal::verdict));
        if (!review->reveals.empty()) panel.chart = progressChart(words, *review);
    }
}

}  // namespace minesweeper::app
