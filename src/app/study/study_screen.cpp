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

}  // namespace minesweeper::app
