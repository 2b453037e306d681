#include "window/board/board_painter.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace minesweeper::window {
namespace {

CellImage imageAt(const view::BoardView& board, Cell cell, CellStyle style) {
    const view::Face face = board.faceAt(cell);
    if (face == view::Face::Pressed || face == view::Face::Hidden) return face;
    if (const std::optional<int> percent = board.percentAt(cell)) return OddsFace{*percent, face == view::Face::Flag};
    if (style.dimsFinished && isFinished(*board.position, cell)) return static_cast<DimNumber>(face);
    return face;
}

/// A letter sits on its cell's corner, where it hides no digit, and so may reach out of the room.
int reachOfLetters(const view::Frame& frame) { return frame.cellSize * 9 / 20; }

}  // namespace

std::optional<Rect> BoardPainter::plan(const view::BoardView& board, SDL_Point room, CellStyle style,
                                       view::Instant now) {
    const view::Frame& frame = board.frame;
    if (!atlas_ || !atlas_->isFor(frame.cellSize, style)) atlas_.emplace(renderer_, *fonts_, frame.cellSize, style);
    const Plan before = std::exchange(
        plan_, {frame, room, style, board.isHidden, {}, overlaysOf(board, now), TrackPainter(board, room)});
    plan_.cells.reserve(before.cells.size());
    frame.forEachVisible([&](Cell cell) {
        plan_.cells.push_back({imageAt(board, cell, style), frame.cornerOf(cell)});
    });
    return damageSince(before);
}

std::vector<PlacedImage> BoardPainter::overlaysOf(const view::BoardView& board, view::Instant now) {
    const view::Frame& frame = board.frame;
    std::vector<PlacedImage> images;
    images.reserve(board.pencil.size() + board.highlights.size());
    for (const wording::Highlight& mark : board.pencil) images.push_back({mark.kind, frame.cornerOf(mark.cell)});
    for (const wording::Highlight& mark : board.highlights) images.push_back({mark.kind, frame.cornerOf(mark.cell)});
    ripple.addTo(images, board, now);
    if (board.cursor && board.showsCursor) images.push_back({Overlay::Cursor, frame.cornerOf(*board.cursor)});
    // A mark that is an outline goes over the cursor's own, which still has its star.
    for (const wording::Highlight& mark : board.highlights) {
        const bool isOutline =
            mark.kind == wording::HighlightKind::Proof || mark.kind == wording::HighlightKind::Shared;
        if (mark.cell == board.cursor && isOutline) images.push_back({mark.kind, frame.cornerOf(mark.cell)});
    }
    if (const std::optional<wording::Highlight> mark = board.cursor ? board.markAt(*board.cursor) : std::nullopt;
        mark && mark->kind == wording::HighlightKind::Broken)
        images.push_back({mark->kind, frame.cornerOf(mark->cell)});
    if (board.pointer) images.push_back({Overlay::Pointer, *board.pointer});
    const int reach = reachOfLetters(frame);
    for (const wording::Highlight& mark : board.highlights) {
        const view::RoomPoint corner = frame.cornerOf(mark.cell);
        if (mark.letter != 0) images.push_back({ProofLetter{mark.letter}, {corner.x - reach, corner.y - reach}});
    }
    return images;
}

std::optional<Rect> BoardPainter::damageSince(const Plan& before) const {
    const bool isInPlace =
        before.frame == plan_.frame && before.room.x == plan_.room.x && before.room.y == plan_.room.y;
    if (!isInPlace || before.style != plan_.style || before.isHidden != plan_.isHidden) return std::nullopt;
    if (!before.tracks.isEmpty() || !plan_.tracks.isEmpty()) return std::nullopt;

    Rect changed{};
    const auto include = [&](const PlacedImage& placed) {
        const Rect rect = rectOf(placed);
        SDL_UnionRect(&changed, &rect, &changed);
    };
    for (std::size_t index = 0; index < plan_.cells.size(); ++index) {
        if (plan_.cells[index] != before.cells[index]) include(plan_.cells[index]);
    }
    for (std::size_t index = 0; index < std::max(before.overlays.size(), plan_.overlays.size()); ++index) {
        const bool wasThere = index < before.overlays.size();
        const bool isThere = index < plan_.overlays.size();
        if (wasThere && isThere && before.overlays[index] == plan_.overlays[index]) continue;
        if (wasThere) include(before.overlays[index]);
        if (isThere) include(plan_.overlays[index]);
    }
    return changed;
}

Rect BoardPainter::rectOf(const PlacedImage& placed) const {
    return {plan_.room.x + placed.corner.x, plan_.room.y + placed.corner.y, plan_.frame.cellSize, plan_.frame.cellSize};
}

void BoardPainter::draw(Rect part, Rect covered) {
    const Rect sight{plan_.room.x, plan_.room.y, plan_.frame.width, plan_.frame.height};
    const int out = reachOfLetters(plan_.frame) / 2;
    const Rect wider{sight.x - out, sight.y - out, sight.w + out, sight.h + out};
    for (const std::vector<PlacedImage>* const images : {&plan_.cells, &plan_.overlays}) {
        for (const PlacedImage& placed : *images) {
            const Rect rect = rectOf(placed);
            Rect clip{};
            SDL_IntersectRect(std::holds_alternative<ProofLetter>(placed.image) ? &wider : &sight, &part, &clip);
            if (SDL_HasIntersection(&rect, &clip) == SDL_FALSE || contains(covered, rect)) continue;
            SDL_RenderSetClipRect(renderer_, &clip);
            atlas_->draw(placed.image, {rect.x, rect.y}, placed.opacity);
        }
    }
    if (Rect clip{}; !plan_.tracks.isEmpty() && SDL_IntersectRect(&sight, &part, &clip) == SDL_TRUE) {
        SDL_RenderSetClipRect(renderer_, &clip);
        plan_.tracks.draw(renderer_, *plan_.style.theme);
    }
    SDL_RenderSetClipRect(renderer_, &part);
    if (!plan_.isHidden) drawScrollBars();
}

// They lie in the margin just outside the room, so that they cover no cell.
void BoardPainter::drawScrollBars() const {
    const view::Frame& frame = plan_.frame;
    const SDL_Point room = plan_.room;
    const Theme& theme = *plan_.style.theme;
    const int thickness = std::max(2, room.x / 3);
    const auto thumb = [&](int origin, int length, int space) {
        if (length <= space) return SDL_Point{};
        const int size = std::max(6 * thickness, space * space / length);
        return SDL_Point{static_cast<int>(std::int64_t{-origin} * (space - size) / (length - space)), size};
    };
    const auto [left, width] = thumb(frame.origin.x, frame.boardWidth(), frame.width);
    const auto [top, height] = thumb(frame.origin.y, frame.boardHeight(), frame.height);
    const int boardRight = std::min(frame.width, frame.farCorner().x);
    const int boardBottom = std::min(frame.height, frame.farCorner().y);
    SDL_SetRenderDrawColor(renderer_, theme.quiet.r, theme.quiet.g, theme.quiet.b, 255);
    for (const Rect bar : {Rect{room.x + left, room.y + boardBottom + thickness / 2, width, thickness},
                           Rect{room.x + boardRight + thickness / 2, room.y + top, thickness, height}}) {
        if (SDL_RectEmpty(&bar) == SDL_FALSE) SDL_RenderFillRect(renderer_, &bar);
    }
}

}  // namespace minesweeper::window
