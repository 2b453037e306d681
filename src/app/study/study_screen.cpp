#include "app/study/study_screen.hpp"

#include "view/board_header.hpp"

namespace minesweeper {

void StudyScreen::describe(View& view, BoardView shown, TextKey kind, std::optional<GameTime> time) const {
    view.board = std::move(shown);
    if (hints.isActive()) view.board.highlights = hints.highlights();
    view.header = headerFor(translator().words(), view.board, kind, time);
    view.header.buttons = {{tr("button.close"_text), Action::Menu}};
}

}  // namespace minesweeper
