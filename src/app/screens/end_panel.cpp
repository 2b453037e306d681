#include "app/screens/end_panel.hpp"

#include "app/screens/items.hpp"
#include "app/screens/starting.hpp"
#include "app/wording/phrases.hpp"

namespace minesweeper {
namespace {

/// A fatal chord trusted a wrong flag.
Message causeOfLoss(const Game& game) {
    const Move last = game.lastMove();
    if (last.kind == MoveKind::Chord) {
        for (const Cell cell : game.grid().neighboursOf(last.cell)) {
            if (game.position().isFlagged(cell) && !game.layout()->isMine(cell)) {
                return say("end.wrong_flag"_text, *game.position().clueAt(last.cell), sideOf(cell, last.cell));
            }
        }
    }
    return "end.mine"_text;
}

Message wordsOnWin(const Session& session) {
    if (session.isNewBest()) return "end.new_best"_text;
    return session.row().origin == Origin::Dealt ? "end.cleared"_text : "end.no_record_known"_text;
}

}  // namespace

Panel endPanel(Context& context) {
    const Wording& words = context.words();
    const Session& session = *context.session;
    const Summary& summary = *session.row().summary;
    const bool won = session.game().status() == Status::Won;
    const std::string bbbv = summary.status == Status::Won
                                 ? std::to_string(summary.workload.bbbv)
                                 : words("end.part_of"_text, summary.solvedBbbv, summary.workload.bbbv);
    return {.title = words(session.isNewBest() ? "end.title_best"_text
                           : won               ? "end.title_won"_text
                                               : "end.title_lost"_text),
            .tone = won ? Tone::Good : Tone::Bad,
            .sentence = words(won ? wordsOnWin(session) : causeOfLoss(session.game())),
            .figures = {figure(words("end.time"_text), words(secondsText(summary.time))), figure("3BV", bbbv),
                        figure("3BV/s", decimalText(summary.bbbvPerSecond())),
                        figure(words("end.clicks"_text), std::to_string(summary.clicks.total()))},
            .buttons = {mainButton(words("action.new_game"_text), [&context] { restart(context); }),
                        button(words("action.same_board"_text), [&context] { playSameBoard(context); })}};
}

}  // namespace minesweeper
