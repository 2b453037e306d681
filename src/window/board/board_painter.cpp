#include "window/board/board_painter.hpp"

namespace minesweeper {

void BoardPainter::draw(const BoardView& board, SDL_Point room, CellStyle style, Instant now) {
    const Frame& frame = board.frame;
    if (!atlas_ || !atlas_->isFor(frame.cellSize, style)) atlas_.emplace(renderer_, *fonts_, frame.cellSize, style);
    const auto drawAt = [&](Cell cell, const Picture& picture) {
        const RoomPoint corner = frame.cornerOf(cell);
        atlas_->draw(picture, {room.x + corner.x, room.y + corner.y});
    };

    const SDL_Rect sight{room.x, room.y, frame.width, frame.height};
    SDL_RenderSetClipRect(renderer_, &sight);
    frame.forEachVisible([&](Cell cell) {
        const Face face = board.faceAt(cell);
        const std::optional<int> percent = face == Face::Pressed ? std::nullopt : board.percentAt(cell);
        drawAt(cell, percent ? Picture(OddsFace{*percent, face == Face::Flag}) : face);
    });
    for (const Highlight& mark : board.highlights) drawAt(mark.cell, mark.kind);
    ripple.draw(*atlas_, board, room, now);
    if (board.cursor) drawAt(*board.cursor, Overlay::Cursor);
    for (const Highlight& mark : board.highlights) {  // A proof keeps its outline; the cursor still has its star.
        if (mark.cell == board.cursor && mark.kind == HighlightKind::Proof) drawAt(mark.cell, mark.kind);
    }
    if (board.pointer) atlas_->draw(Overlay::Pointer, {room.x + board.pointer->x, room.y + board.pointer->y});
    // A letter sits on its cell's corner, where it hides no digit, and so may reach out of the room.
    const int reach = frame.cellSize * 9 / 20;
    const SDL_Rect wider{sight.x - reach / 2, sight.y - reach / 2, sight.w + reach / 2, sight.h + reach / 2};
    SDL_RenderSetClipRect(renderer_, &wider);
    for (const Highlight& mark : board.highlights) {
        const RoomPoint corner = frame.cornerOf(mark.cell);
        if (mark.letter != 0) atlas_->draw(Letter{mark.letter}, {room.x + corner.x - reach, room.y + corner.y - reach});
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
    if (!board.isHidden) drawScrollBars(frame, room, *style.theme);
}

// They lie in the margin just outside the room, so that they cover no cell.
void BoardPainter::drawScrollBars(const Frame& frame, SDL_Point room, const Theme& theme) const {
    const int thickness = std::max(2, room.x / 3);
    const auto thumb = [&](int origin, int cells, int space) {
        const int length = cells * frame.cellSize;
        if (length <= space) return SDL_Point{};
        const int size = std::max(6 * thickness, space * space / length);
        return SDL_Point{static_cast<int>(std::int64_t{-origin} * (space - size) / (length - space)), size};
    };
    const auto [left, width] = thumb(frame.origin.x, frame.grid.width, frame.width);
    const auto [top, height] = thumb(frame.origin.y, frame.grid.height, frame.height);
    const int boardRight = std::min(frame.width, frame.cornerOf({frame.grid.width, 0}).x);
    const int boardBottom = std::min(frame.height, frame.cornerOf({0, frame.grid.height}).y);
    SDL_SetRenderDrawColor(renderer_, theme.quiet.r, theme.quiet.g, theme.quiet.b, 255);
    for (const SDL_Rect bar : {SDL_Rect{room.x + left, room.y + boardBottom + thickness / 2, width, thickness},
                               SDL_Rect{room.x + boardRight + thickness / 2, room.y + top, thickness, height}}) {
        if (SDL_RectEmpty(&bar) == SDL_FALSE) SDL_RenderFillRect(renderer_, &bar);
    }
}

}  // namespace minesweeper
