#include "wording/clicks_text.hpp"

#include "coach/proof/cells.hpp"
#include "wording/lists.hpp"
#include "wording/phrases.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {

Message clicksSentence(int clicks, const solver::Clearing& perfect) {
    if (perfect.isExact()) return makeMessage("clicks.fewest"_text, clicks, perfect.clicks());
    return makeMessage("clicks.unproved"_text, clicks, perfect.clicks(), perfect.lowerBound);
}

HintStep lostClickStep(const coach::LostClick& click, MarkStyle style) {
    const bool isOnBoard = click.move.cell != offBoard;
    const bool isIdle = !isOnBoard || (isMark(click.move.kind) ? !click.position.isCovered(click.move.cell)
                                                               : targetsOf(click.position, click.move).size() == 0);
    TextKey what = isMark(click.move.kind) ? "clicks.flag"_text : "clicks.reveal"_text;
    if (click.move.kind == MoveKind::Chord) what = "clicks.chord"_text;
    if (isIdle) what = "clicks.idle"_text;
    HintStep step{makeMessage("clicks.cost"_text, click.cost), makeMessage(what, secondsText(click.time))};
    if (click.better.empty()) return step;

    const Move better = click.better.front();
    TextKey advice = "clicks.better_reveal"_text;
    Highlight mark{better.cell, HighlightKind::Safe};
    if (better.kind == MoveKind::Chord) {
        advice = "clicks.better_chord"_text;
        mark = {better.cell, HighlightKind::Proof, 'A'};
    } else if (isMark(better.kind)) {
        const bool isWrong = click.position.isFlagged(better.cell);
        advice = isWrong ? "hint.wrong_flags"_text : "clicks.better_flag"_text;
        mark.kind = isWrong ? HighlightKind::WrongFlag : HighlightKind::Mine;
    }
    step.highlights = {mark};
    step.text = followedBy(step.text, messageAboutCell(advice, better.cell, style));
    for (const Move move : click.better) {
        const bool isNear = coach::stepsBetween(move.cell, better.cell) <= 2 ||
                            (isOnBoard && coach::stepsBetween(move.cell, click.move.cell) <= 2);
        if (move.kind == MoveKind::Chord && isNear) addIfUnmarked(step, {move.cell, HighlightKind::Shared});
    }
    if (step.highlights.size() > 1) step.text = followedBy(step.text, keyForStyle("clicks.chords_near"_text, style));
    return step;
}

}  // namespace minesweeper::wording
