#include "replay/playthrough.hpp"

#include <cmath>

namespace minesweeper {

Playthrough::Playthrough(const Recording& recording) : Playthrough(recording.facts) {
    for (const LogEntry& entry : recording.log) apply(entry);
}

Effect Playthrough::apply(const LogEntry& entry) {
    time_ = entry.time;
    if (const auto* const move = std::get_if<Move>(&entry.event)) return play(*move);
    if (const auto* const deal = std::get_if<Deal>(&entry.event)) game_.deal(deal->layout);
    if (const auto* const pointer = std::get_if<PointerEvent>(&entry.event)) follow(pointer->at);
    if (const auto* const remark = std::get_if<Remark>(&entry.event)) {
        if (*remark == Remark::Undo) game_.undo();
        assisted_ = assisted_ || *remark == Remark::Undo || *remark == Remark::Assist;
    }
    return {};
}

Effect Playthrough::play(Move move) {
    if (game_.isOver()) return {};
    const Effect effect = game_.play(move);
    ++(isMark(move.kind) ? clicks_.right : move.kind == MoveKind::Chord ? clicks_.chords : clicks_.left);
    if (effect.opened > 0 || (effect.exploded && move.kind == MoveKind::Chord)) ++clicks_.effective;
    if (effect.marked && game_.position().isFlagged(move.cell)) everFlagged_.push_back(move.cell);
    if (game_.isOver() && !firstEnding_) firstEnding_ = summaryNow();
    return effect;
}

void Playthrough::follow(Point point) {
    pointer_ = point;
    if (cellUnder(point, cellSize_, game_.grid()) == offBoard) return;
    if (lastOnBoard_ && game_.status() == Status::Playing) {
        const double across = point.x - lastOnBoard_->x;
        const double down = point.y - lastOnBoard_->y;
        path_ += std::sqrt(across * across + down * down) * standardCellSize / cellSize_;
    }
    lastOnBoard_ = point;
}

Summary Playthrough::summaryNow() const {
    Summary summary{.status = game_.status(), .time = time_, .clicks = clicks_, .path = path_, .assisted = assisted_};
    if (const Layout* const layout = game_.layout().get()) {
        summary.workload = workloadOf(*layout);
        summary.solvedBbbv =
            summary.status == Status::Won ? summary.workload.bbbv : solvedBbbv(*layout, game_.position());
        // Flags are judged only now, as some were set before the mines were dealt.
        std::vector<Cell> flagged = everFlagged_;
        std::ranges::sort(flagged);
        summary.clicks.effective +=
            static_cast<int>(std::count_if(flagged.begin(), std::unique(flagged.begin(), flagged.end()),
                                           [&](Cell cell) { return layout->isMine(cell); }));
    }
    return summary;
}

}  // namespace minesweeper
