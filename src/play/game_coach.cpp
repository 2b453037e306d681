#include "play/game_coach.hpp"

#include "wording/verdict_text.hpp"

namespace minesweeper::play {

void GameCoach::watch(const Session& session, view::Viewport& viewport) {
    session_ = &session;
    hints_ = std::make_unique<HintPresenter>(*jobs_, viewport, host_->markStyle());
    odds_ = std::make_unique<OddsOverlay>(*jobs_, *notices_, session.game().position());
    report_.reset();
}

void GameCoach::noteMove(MoveEffect effect) {
    // Flagging a mine that a proof has just shown leaves the proof up.
    if (!effect.marked || hints_->speaksOfWrongFlags()) hints_->clear();
    if (session_->game().isOver()) {
        report_ = reporter_.reportOn(*session_, host_->date());
    } else if (!effect.marked) {
        odds_->refresh();
    }
}

void GameCoach::noteUndo() {
    report_.reset();
    hints_->clear();
    odds_->refresh();
}

void GameCoach::markUp(view::BoardView& board) const {
    const Game& game = session_->game();
    board.highlights = hints_->highlights();
    if (game.status() == Status::Playing) board.odds = odds_->odds();
    if (report_ && report_->loss && !wrongFlagOfFatalChord(game)) {
        board.highlights = wording::lossStep(*report_->loss, host_->markStyle()).highlights;
        // A chord may have opened a cell that was still covered when it was judged.
        std::erase_if(board.highlights, [&game](const wording::Highlight& mark) {
            return mark.kind != wording::HighlightKind::Proof && !game.position().isCovered(mark.cell);
        });
    }
}

}  // namespace minesweeper::play
