#include "play/adviser.hpp"

#include "wording/verdict_text.hpp"

namespace minesweeper {

void Adviser::watch(const Session& session, Viewport& viewport) {
    session_ = &session;
    hinter_ = std::make_unique<Hinter>(*jobs_, viewport, host_->markStyle());
    odds_ = std::make_unique<OddsOverlay>(*jobs_, *notices_, session.game().position());
    debrief_.reset();
}

void Adviser::noteMove(Effect effect) {
    // Flagging a mine that a proof has just shown leaves the proof up.
    if (!effect.marked || hinter_->speaksOfWrongFlags()) hinter_->clear();
    if (session_->game().isOver()) {
        debrief_ = debriefer_.goOver(*session_, host_->date());
    } else if (!effect.marked) {
        odds_->refresh();
    }
}

void Adviser::noteUndo() {
    debrief_.reset();
    hinter_->clear();
    odds_->refresh();
}

void Adviser::markUp(BoardView& board) const {
    const Game& game = session_->game();
    board.highlights = hinter_->highlights();
    if (game.status() == Status::Playing) board.odds = odds_->odds();
    if (debrief_ && debrief_->loss && !wrongFlagOfFatalChord(game)) {
        board.highlights = lossStep(*debrief_->loss, host_->markStyle()).highlights;
        // A chord may have opened a cell that was still covered when it was judged.
        std::erase_if(board.highlights, [&game](const Highlight& mark) {
            return mark.kind != HighlightKind::Proof && !game.position().isCovered(mark.cell);
        });
    }
}

}  // namespace minesweeper
