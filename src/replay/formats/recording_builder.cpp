#include "replay/formats/recording_builder.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace minesweeper::replay {

void checkEventCount(std::size_t count) {
    if (count > maxReplayEvents) throwUserError("error.too_many_events"_text, maxReplayEvents);
}

void checkReplayTime(FileTime time) {
    if (std::chrono::abs(time) > std::chrono::days(maxReplayDays)) throwUserError("error.too_long"_text, maxReplayDays);
}

void checkPointer(Point at) {
    if (std::abs(at.x) > maxPointerCoordinate || std::abs(at.y) > maxPointerCoordinate)
        throwUserError("error.too_far"_text, maxPointerCoordinate);
}

RecordingBuilder::RecordingBuilder(Layout layout, GameFacts facts, MouseOptions options)
    : recording_{.facts = std::move(facts)}, options_(options), game_(layout.difficulty()) {
    recording_.facts.difficulty = layout.difficulty();
    game_.deal(std::make_shared<const Layout>(std::move(layout)));
    recording_.log.reserve(16'384);  // Holds most games; growing to that would touch three times the memory.
    recording_.log.push_back({now_, Deal{game_.layout()}});
}

void RecordingBuilder::add(FileTime time, MouseAction action, Point at) {
    checkEventCount(++eventCount_);
    checkPointer(at);
    if (isOver()) return;
    advanceTo(time);
    recording_.log.push_back({now_, PointerEvent{action, at}});

    const MoveKind mark = options_.questionMarks ? MoveKind::MarkWithQuestion : MoveKind::Mark;
    std::optional<Move> move = rules_.handle(action, cellAt(at), game_.position(), mark);
    if (!move) return;
    const bool isOnOpenCell = move->cell != offBoard && !game_.position().isCovered(move->cell);
    if (options_.leftClickChords && move->kind == MoveKind::Reveal && isOnOpenCell) move->kind = MoveKind::Chord;
    play(*move);
    if (!firstReveal_ && game_.status() != Status::Ready) firstReveal_ = time;
}

void RecordingBuilder::addEarlyFlag(Cell cell) {
    checkEventCount(++eventCount_);
    if (!isOver()) play({MoveKind::Mark, cell});
}

void RecordingBuilder::stopAt(FileTime time) {
    if (isOver()) return;
    advanceTo(time);
    recording_.log.push_back({now_, LogMarker::Tick});
    stopped_ = true;
}

Recording RecordingBuilder::finish() {
    // A right press that marked nothing is a click even if the file ends before its release.
    const std::optional<Move> last =
        rules_.handle(MouseAction::RightRelease, offBoard, game_.position(), MoveKind::Mark);
    if (last && !game_.isOver()) play(*last);
    assert(std::holds_alternative<Deal>(recording_.log.front().event));
    assert(std::ranges::is_sorted(recording_.log, {}, &LogEntry::time));  // Even if the file's own clock stepped back.
    return std::move(recording_);
}

void RecordingBuilder::advanceTo(FileTime time) {
    checkReplayTime(time);
    if (firstReveal_) now_ = std::max(now_, time - *firstReveal_);
    checkReplayTime(now_);
}

void RecordingBuilder::play(Move move) {
    assert(!game_.isOver());                     // No move is logged after the end.
    assert(firstReveal_ || now_ == GameTime{});  // The clock starts with the first reveal.
    game_.play(move);
    recording_.log.push_back({now_, move});
}

}  // namespace minesweeper::replay
