#include "window/board/ripple.hpp"

#include <cmath>

namespace minesweeper::window {
namespace {

struct RippleStyle {
    Overlay glow = Overlay::Glow;
    std::chrono::milliseconds duration{};
    double reach = 0;  ///< How many cells its crest travels.
};

RippleStyle rippleStyleOf(const view::BoardEvent& boardEvent) {
    if (boardEvent.kind == view::BoardEvent::Kind::Loss) return {Overlay::BadGlow, 600ms, 22};
    if (boardEvent.kind == view::BoardEvent::Kind::Win) return {Overlay::GoodGlow, 600ms, 22};
    return {Overlay::Glow, boardEvent.kind == view::BoardEvent::Kind::Flag ? 160ms : 300ms,
            boardEvent.cells.size() == 1 ? 0.0 : 12.0};
}

}  // namespace

void Ripple::start(const view::BoardEvent& boardEvent, const view::BoardView& board, view::Instant now) {
    if (boardEvent.kind == view::BoardEvent::Kind::Reveal || boardEvent.kind == view::BoardEvent::Kind::Unflag) return;
    boardEvent_ = boardEvent;
    position_ = board.position;
    start_ = now;
}

void Ripple::addTo(std::vector<PlacedImage>& images, const view::BoardView& board, view::Instant now) {
    if (!boardEvent_) return;
    const RippleStyle look = rippleStyleOf(*boardEvent_);
    const double progress = 1.0 * (now - start_) / look.duration;
    if (progress >= 1 || board.isHidden || board.position != position_) {
        boardEvent_.reset();
        return;
    }

    const double crest = progress * look.reach;
    const auto light = [&](Cell cell) {
        const double distance = std::hypot(cell.column - boardEvent_->at.column, cell.row - boardEvent_->at.row);
        const double nearness = 1 - std::abs(distance - crest) / 1.5;
        if (nearness <= 0) return;
        images.push_back({look.glow, board.frame.cornerOf(cell), 0.45 * nearness * (1 - progress)});
    };
    if (boardEvent_->kind == view::BoardEvent::Kind::Loss || boardEvent_->kind == view::BoardEvent::Kind::Win) {
        board.frame.forEachVisible(light);
    } else {
        std::ranges::for_each(boardEvent_->cells, light);
    }
}

}  // namespace minesweeper::window
