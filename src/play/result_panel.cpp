#include "play/result_panel.hpp"

#include "replay/statistics.hpp"
#include "view/items.hpp"
#include "wording/phrases.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {
namespace {

Message wordsOnLoss(const Game& game, const Debrief& debrief, MarkStyle style) {
    const Move last = game.lastMove();
    for (const Cell cell : last.kind == MoveKind::Chord ? game.grid().neighboursOf(last.cell) : Neighbours{}) {
        if (game.position().isFlagged(cell) && !game.layout()->isMine(cell)) {
            return say("end.wrong_flag"_text, *game.position().clueAt(last.cell), sideOf(cell, last.cell));
        }
    }
    return debrief.loss ? lossSentence(*debrief.loss, style) : "end.mine"_text;
}

TextKey titleOfResult(const Session& session) {
    if (session.isNewBest()) return "end.title_best"_text;
    return session.game().status() == Status::Won ? "end.title_won"_text : "end.title_lost"_text;
}

Message wordsOnWin(const Session& session) {
    if (session.isNewBest()) return "end.new_best"_text;
    if (session.row().summary->status != Status::Won) return "end.after_undo"_text;
    if (session.row().assisted) return "end.no_record_assisted"_text;
    if (session.row().daily) return "end.daily"_text;
    return session.row().origin == Origin::Dealt ? "end.cleared"_text : "end.no_record_known"_text;
}

/// The share of safe cells that were open over time, with a dot for each guess and each hit.
Item progressPlot(const Wording& words, const Review& review) {
    constexpr std::size_t mostPoints = 300;
    const std::size_t stride = review.reveals.size() / mostPoints + 1;
    const double length = std::max(1.0, static_cast<double>(review.reveals.back().time.count()));
    Item plot{.kind = ItemKind::Plot, .label = words("end.progress"_text), .weight = 2, .points = {{0, 0}}};
    for (std::size_t index = 0; const Reveal& reveal : review.reveals) {
        const std::optional<Tone> dot = reveal.hitMine            ? Tone::Bad
                                        : isGuess(reveal.verdict) ? std::optional(Tone::Accent)
                                                                  : std::nullopt;
        if (++index % stride != 0 && !dot && index != review.reveals.size()) continue;
        plot.points.push_back({static_cast<double>(reveal.time.count()) / length, reveal.progress, dot});
    }
    return plot;
}

}  // namespace

std::vector<Item> mainFigures(const Wording& words, const Summary& summary) {
    const int bbbv = summary.workload.bbbv;
    return {figure(words("figure.time"_text), words(secondsText(summary.time))),
            figure("3BV", summary.status == Status::Won ? std::to_string(bbbv)
                                                        : words("end.part_of"_text, summary.solvedBbbv, bbbv)),
            figure("3BV/s", summary.time > 0ms ? decimalText(summary.bbbvPerSecond()) : "-"),
            figure(words("end.clicks"_text), std::to_string(summary.clicks.total()))};
}

Panel resultPanel(const Voice& voice, const Session& session, const Debrief& debrief) {
    const Wording& words = voice.words();
    const Summary& summary = *session.row().summary;
    const bool won = session.game().status() == Status::Won;
    Panel panel{.title = words(titleOfResult(session)),
                .tone = won ? Tone::Good : Tone::Bad,
                .sentence = words(won ? wordsOnWin(session) : wordsOnLoss(session.game(), debrief, voice.markStyle())),
                .figures = mainFigures(words, summary)};

    if (debrief.review && !debrief.review->reveals.empty()) {
        const double efficiency = statisticsOf(summary, session.setup().difficulty).ioe;
        const auto guesses = std::ranges::count_if(debrief.review->reveals, isGuess, &Reveal::verdict);
        panel.figures.push_back(
            figure(words("end.efficiency"_text), words("unit.percent"_text, decimalText(100 * efficiency, 0))));
        panel.figures.push_back(figure(words("end.guesses"_text), std::to_string(guesses)));
        panel.extras.push_back(progressPlot(words, *debrief.review));
    }
    return panel;
}

}  // namespace minesweeper
