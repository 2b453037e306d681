#include <algorithm>

#include "app/talk/board_talk.hpp"
#include "app/talk/mark_talk.hpp"
#include "app/talk/screen_reader.hpp"
#include "platform/web_page.hpp"
#include "window/mirror/board_mirror.hpp"
#include "wording/lists.hpp"

namespace minesweeper::window {
namespace {

/// All of Expert.
constexpr int mostLabelsInAFrame = 480;

Message labelOfCell(const view::BoardView& board, Cell cell) {
    std::vector<Message> sentences{app::cellSentence(board, cell)};
    if (const std::optional<Message> need = app::needSentence(*board.position, cell);
        need && board.status() == Status::Playing)
        sentences.push_back(*need);
    if (const std::optional<Message> mark = app::markSentence(board, cell)) sentences.push_back(*mark);
    if (board.percentAt(cell)) sentences.push_back(board.nameAt(cell));
    return app::forScreenReader(wording::paragraphOf(sentences));
}

}  // namespace

BoardMirror::CellState BoardMirror::stateOf(const view::BoardView& board, Cell cell) {
    CellState state{.face = board.faceAt(cell), .percent = board.percentAt(cell)};
    if (state.face == view::Face::Pressed) state.face = view::Face::Covered;
    if (state.face > view::Face::Zero && state.face <= view::Face::Eight) {
        const auto isFlagged = [&](Cell near) { return board.position->isFlagged(near); };
        state.flagsAround =
            board.status() == Status::Playing
                ? static_cast<int>(std::ranges::count_if(board.position->grid().neighboursOf(cell), isFlagged))
                : -1;
    }
    if (const std::optional<wording::Highlight> mark = board.markAt(cell)) {
        state.mark = mark->kind;
        state.letter = mark->letter;
    }
    return state;
}

void BoardMirror::follow(const view::BoardView& board, Rect room, const wording::Wording& words) {
    const emscripten::val service = platform::pageService("board");
    const std::optional<Grid> grid = board.isHidden ? std::nullopt : std::optional(board.position->grid());
    if (grid != grid_ || &words != words_) {
        grid_ = grid;
        words_ = &words;
        cells_.assign(grid ? grid->cellCount() : 0, {});
        service.call<void>("reset", grid ? grid->width : 0, words("mirror.board"_text));
    }
    isBehind_ = false;
    if (!grid) return;
    const view::Frame& frame = board.frame;
    service.call<void>("place", room.x + frame.origin.x, room.y + frame.origin.y, frame.cellSize, frame.isTurned);
    int labelsLeft = mostLabelsInAFrame;
    for (const Cell cell : *grid) {
        const CellState state = stateOf(board, cell);
        if (cells_[grid->indexOf(cell)] == state) continue;
        isBehind_ = labelsLeft-- == 0;
        if (isBehind_) return;
        cells_[grid->indexOf(cell)] = state;
        service.call<void>("label", cell.column, cell.row, words(labelOfCell(board, cell)));
    }
}

}  // namespace minesweeper::window
