#include "app/commands/clipboard.hpp"

#include "replay/formats/files.hpp"
#include "view/board_view.hpp"
#include "view/host.hpp"
#include "view/notices.hpp"

namespace minesweeper::app {

void Clipboard::copy(const std::string& text, TextKey done) {
    host_->copy(text);
    notices_->tell({done, view::Tone::Good});
}

void Clipboard::copy(const view::BoardView& board) {
    if (board.game != nullptr && board.game->isOver()) {
        copy(toText(Board{*board.game->layout(), {}}), "notice.copied_board"_text);
    } else {
        copy(toText(*board.position), "notice.copied_position"_text);
    }
}

}  // namespace minesweeper::app
