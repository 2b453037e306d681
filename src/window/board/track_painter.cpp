#include "window/board/track_painter.hpp"

#include <algorithm>
#include <vector>

#include "window/system/rect.hpp"

namespace minesweeper::window {
namespace {

void setInk(SDL_Renderer* renderer, Colour colour, Uint8 alpha = 255) {
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, alpha);
}

void fillSquareAround(SDL_Renderer* renderer, SDL_Point centre, int reach) {
    const Rect square{centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1};
    SDL_RenderFillRect(renderer, &square);
}

void drawCross(SDL_Renderer* renderer, SDL_Point centre, int reach, int thickness) {
    for (int step = -reach; step <= reach; ++step) {
        fillSquareAround(renderer, {centre.x + step, centre.y + step}, thickness);
        fillSquareAround(renderer, {centre.x + step, centre.y - step}, thickness);
    }
}

}  // namespace

TrackPainter::TrackPainter(const view::BoardView& board, SDL_Point room)
    : reach_(std::max(1, board.frame.cellSize / 14)) {
    const auto pixelAt = [&](replay::Point point) {
        const view::RoomPoint spot = board.placeOf(point, board.tracks.cellSize);
        return SDL_Point{room.x + spot.x, room.y + spot.y};
    };
    for (const replay::Point point : board.tracks.path) path_.push_back(pixelAt(point));
    for (const replay::Click& click : board.tracks.clicks)
        (click.isUseful ? useful_ : wasted_).push_back(pixelAt(click.at));
}

void TrackPainter::draw(SDL_Renderer* renderer, const Theme& theme) const {
    if (path_.size() > 1) {
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
        setInk(renderer, theme.cursor, 170);
        SDL_RenderDrawLines(renderer, path_.data(), static_cast<int>(path_.size()));
    }
    // Each mark has a rim, so that it shows on any cell.
    for (const SDL_Point at : useful_) {
        setInk(renderer, theme.background);
        fillSquareAround(renderer, at, reach_ + 1);
        setInk(renderer, theme.good);
        fillSquareAround(renderer, at, reach_);
    }
    for (const SDL_Point at : wasted_) {
        setInk(renderer, theme.background);
        drawCross(renderer, at, 2 * reach_, reach_ / 2 + 1);
        setInk(renderer, theme.bad);
        drawCross(renderer, at, 2 * reach_, reach_ / 2);
    }
}

}  // namespace minesweeper::window
