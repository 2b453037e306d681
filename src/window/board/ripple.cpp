#include "window/board/ripple.hpp"

#include <cmath>

namespace minesweeper {

void Ripple::start(const Cue& cue, const BoardView& board, Instant now) {
    if (cue.kind == Cue::Kind::Reveal || cue.kind == Cue::Kind::Unflag) return;
    cue_ = cue;
    position_ = board.position;
    start_ = now;
}

void Ripple::draw(Atlas& atlas, const BoardView& board, SDL_Point room, Instant now) {
    const Frame& frame = board.frame;
    if (!cue_) return;
    const bool endsGame = cue_->kind == Cue::Kind::Loss || cue_->kind == Cue::Kind::Win;
    const double progress = 1.0 * (now - start_) / (endsGame ? 600ms : cue_->kind == Cue::Kind::Flag ? 160ms : 300ms);
    if (progress >= 1 || board.isHidden || board.position != position_) return cue_.reset();

    const Overlay glow = cue_->kind == Cue::Kind::Loss  ? Overlay::BadGlow
                         : cue_->kind == Cue::Kind::Win ? Overlay::GoodGlow
                                                        : Overlay::Glow;
    const double front = cue_->cells.size() == 1 && !endsGame ? 0 : progress * (endsGame ? 22 : 12);
    const auto light = [&](Cell cell) {
        const double nearness =
            1 - std::abs(std::hypot(cell.column - cue_->at.column, cell.row - cue_->at.row) - front) / 1.5;
        const RoomPoint corner = frame.cornerOf(cell);
        if (nearness > 0) atlas.draw(glow, {room.x + corner.x, room.y + corner.y}, 0.45 * nearness * (1 - progress));
    };
    if (!endsGame) return void(std::ranges::for_each(cue_->cells, light));
    frame.forEachVisible(light);
}

}  // namespace minesweeper
