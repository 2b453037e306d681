#include "window/board/ripple.hpp"

#include <algorithm>
#include <cmath>

#include "engine/random.hpp"

namespace minesweeper::window {
namespace {

struct RippleStyle {
    Overlay glow = Overlay::Glow;
    std::chrono::milliseconds duration{};
    double reach = 0;  ///< How many cells its crest travels.
};

RippleStyle rippleStyleOf(const view::BoardEvent& boardEvent) {
    if (boardEvent.kind == view::BoardEvent::Kind::Loss) return {Overlay::BadGlow, 600ms, 22};
    if (boardEvent.kind == view::BoardEvent::Kind::Win) return {Overlay::GoodGlow, 900ms, 30};
    return {Overlay::Glow, boardEvent.kind == view::BoardEvent::Kind::Flag ? 160ms : 300ms,
            boardEvent.cells.size() == 1 ? 0.0 : 12.0};
}

/// Throws scraps up from the foot of the board, which fall and fade as `progress` goes from 0 to 1.
void addConfetti(std::vector<PlacedImage>& images, const view::Frame& frame, double progress) {
    const int left = std::max(0, frame.origin.x);
    const int bottom = std::min(frame.height, frame.farCorner().y);
    const double width = std::min(frame.width, frame.farCorner().x) - left - frame.cellSize;
    const double height = bottom - std::max(0, frame.origin.y);
    Random random(Seed{1});
    const auto share = [&random] { return random.below(1000) / 1000.0; };
    for (int scrap = 0; scrap < 60; ++scrap) {
        const double across = 0.5 + (share() - 0.5) * (0.7 + 0.3 * progress);
        const double up = (0.2 + 0.8 * share()) * (0.4 + 1.8 * progress * (1 - 0.75 * progress));
        images.push_back({Confetti{1 + scrap % 6},
                          {left + static_cast<int>(across * width),
                           bottom - frame.cellSize - static_cast<int>(up * (height - frame.cellSize))},
                          std::min({1.0, 8 * progress, 4 * (1 - progress)})});
    }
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
    if (boardEvent_->kind == view::BoardEvent::Kind::Win) addConfetti(images, board.frame, progress);
}

}  // namespace minesweeper::window
