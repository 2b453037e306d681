#include "app/screens/study_screen.hpp"

#include "app/screens/board_header.hpp"

namespace minesweeper {

void StudyScreen::describe(View& view, BoardView shown, TextKey kind, std::optional<GameTime> time) const {
    view.board = std::move(shown);
    if (hinter.isActive()) view.board.highlights = hinter.highlights();
    view.header = headerFor(context.words(), view.board, kind, time);
    view.header.buttons = {{tr("button.close"_text), Action::Menu}};
}

}  // namespace minesweeper
