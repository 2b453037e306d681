#include "replay/playthrough.hpp"

#include <cassert>
#include <cmath>

namespace minesweeper::replay {
namespace {

int distinctMinesAmong(std::vector<Cell> cells, const Layout& layout) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return static_cast<int>(std::ranges::count_if(cells, [&](Cell cell) { return layout.isMine(cell); }));
}

}  // namespace

Playthrough::Playthrough(const GameFacts& facts) : game_(facts.difficulty), cellSize_(facts.cellSize) {}

Playthrough::Playthrough(const Recording& recording) : Playthrough(recording.facts) {
    for (const LogEntry& entry : recording.log) apply(entry);
}

MoveEffect Playthrough::apply(const LogEntry& entry) {
    time_ = entry.time;
    if (const auto* const move = std::get_if<Move>(&entry.event)) return play(*move);
    if (const auto* const deal = std::get_if<Deal>(&entry.event)) game_.deal(deal->layout);
    if (const auto* const pointer = std::get_if<PointerEvent>(&entry.event)) trackPointer(pointer->at);
    if (const auto* const marker = std::get_if<LogMarker>(&entry.event)) applyMarker(*marker);
    return {};
}

MoveEffect Playthrough::play(Move move) {
    if (game_.isOver()) return {};
    const MoveEffect effect = game_.play(move);
    countClick(move.kind, effect);
    if (effect.marked && game_.position().isFlagged(move.cell)) everFlagged_.push_back(move.cell);
    if (game_.isOver() && !firstEnding_) firstEnding_ = summaryNow();
    return effect;
}

void Playthrough::countClick(MoveKind kind, MoveEffect effect) {
    switch (kind) {
        case MoveKind::Reveal:
            ++clicks_.left;
            if (effect.opened > 0) ++clicks_.effective;
            break;
        case MoveKind::Chord:
            ++clicks_.chords;
            if (effect.opened > 0 || effect.exploded) ++clicks_.effective;
            break;
        case MoveKind::Mark:
        case MoveKind::MarkWithQuestion: ++clicks_.right; break;
    }
}

void Playthrough::applyMarker(LogMarker marker) {
    if (marker == LogMarker::Undo) game_.undo();
    if (marker == LogMarker::Undo || marker == LogMarker::Assist) assisted_ = true;
}

void Playthrough::trackPointer(Point point) {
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
    const Layout* const layout = game_.layout().get();
    if (layout == nullptr) return summary;
    summary.metrics = metricsOf(*layout);
    summary.solvedBbbv = summary.status == Status::Won ? summary.metrics.bbbv : solvedBbbv(*layout, game_.position());
    // A flag can be set before the mines are dealt, so only now can it be told whether it was on one.
    summary.clicks.effective += distinctMinesAmong(everFlagged_, *layout);
    assert(summary.clicks.effective <= summary.clicks.total());
    assert(summary.solvedBbbv <= summary.metrics.bbbv);
    return summary;
}

}  // namespace minesweeper::replay
