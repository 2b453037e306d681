#include "app/study/study_screen.hpp"

#include "view/board_header.hpp"

namespace minesweeper::app {

void StudyScreen::describe(view::View& view, view::BoardView shown, TextKey kind,
                           std::optional<replay::GameTime> time) const {
    view.board = std::move(shown);
    if (hints.isActive()) view.board.highlights = hints.highlights();
    view.header = view::headerFor(translator().words(), view.board, kind, time);
    view.header.buttons = {{tr("button.close"_text), view::Action::Menu}};
}

void announceLastMove(const Game& game, view::BoardEvent& event) {
    const Move move = game.lastMove();
    view::BoardEvent::Kind kind = game.isOver() ? view::BoardEvent::Kind::Win : view::BoardEvent::Kind::Reveal;
    if (isMark(move.kind))
        kind = game.position().isFlagged(move.cell) ? view::BoardEvent::Kind::Flag : view::BoardEvent::Kind::Unflag;
    event.replaceWith(kind, move.cell, game.lastChanged(game.grid().cellCount()));
}

}  // namespace minesweeper::app
