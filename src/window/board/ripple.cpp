#include "window/board/ripple.hpp"

#include <cmath>

namespace minesweeper {
namespace {

struct RippleLook {
    Overlay glow = Overlay::Glow;
    std::chrono::milliseconds duration{};
    double reach = 0;  ///< How many cells its crest travels.
};

RippleLook rippleLookOf(const Cue& cue) {
    if (cue.kind == Cue::Kind::Loss) return {Overlay::BadGlow, 600ms, 22};
    if (cue.kind == Cue::Kind::Win) return {Overlay::GoodGlow, 600ms, 22};
    return {Overlay::Glow, cue.kind == Cue::Kind::Flag ? 160ms : 300ms, cue.cells.size() == 1 ? 0.0 : 12.0};
}

}  // namespace

void Ripple::start(const Cue& cue, const BoardView& board, Instant now) {
    if (cue.kind == Cue::Kind::Reveal || cue.kind == Cue::Kind::Unflag) return;
    cue_ = cue;
    position_ = board.position;
    start_ = now;
}

void Ripple::addTo(std::vector<Stamp>& stamps, const BoardView& board, Instant now) {
    if (!cue_) return;
    const RippleLook look = rippleLookOf(*cue_);
    const double progress = 1.0 * (now - start_) / look.duration;
    if (progress >= 1 || board.isHidden || board.position != position_) {
        cue_.reset();
        return;
    }

    const double crest = progress * look.reach;
    const auto light = [&](Cell cell) {
        const double distance = std::hypot(cell.column - cue_->at.column, cell.row - cue_->at.row);
        const double nearness = 1 - std::abs(distance - crest) / 1.5;
        if (nearness <= 0) return;
        stamps.push_back({look.glow, board.frame.cornerOf(cell), 0.45 * nearness * (1 - progress)});
    };
    if (cue_->kind == Cue::Kind::Loss || cue_->kind == Cue::Kind::Win) {
        board.frame.forEachVisible(light);
    } else {
        std::ranges::for_each(cue_->cells, light);
    }
}

}  // namespace minesweeper
