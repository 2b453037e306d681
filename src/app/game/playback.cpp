#include "app/game/playback.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::app {

Playback::Playback(replay::Recording recording)
    : recording_(std::move(recording)), stops_{0}, shown_(recording_.facts) {
    replay::Playthrough all(recording_.facts);
    for (std::size_t count = 1; const replay::LogEntry& entry : recording_.log) {
        if (!all.apply(entry).isWasted() || entry.event == replay::LogEvent(replay::LogMarker::Undo))
            stops_.push_back(count);
        ++count;
    }
}

replay::Summary Playback::summary() {
    if (!summary_) summary_ = shown_.summaryNow();
    summary_->time = time();
    return *summary_;
}

void Playback::play(view::Instant now) {
    if (count_ == recording_.log.size()) seek({});
    lastAdvance_ = now;
}

void Playback::advance(view::Instant now) {
    if (!lastAdvance_) return;
    const auto reached = time_ + std::max(now - *std::exchange(lastAdvance_, now), 0ms) * speed();
    seek(std::chrono::floor<replay::GameTime>(reached));
    if (reached < length()) {
        time_ = reached;
    } else {
        pause();
    }
}

void Playback::seek(replay::GameTime time) {
    time = std::clamp(time, replay::GameTime{}, length());
    goTo(std::ranges::upper_bound(recording_.log, time, {}, &replay::LogEntry::time) - recording_.log.begin());
    time_ = time;
}

void Playback::step(int direction) {
    pause();
    const auto next = std::ranges::upper_bound(stops_, count_);
    if (direction > 0) {
        goTo(next == stops_.end() ? recording_.log.size() : *next);
    } else {
        goTo(next - stops_.begin() > 1 ? next[-2] : 0);
    }
    time_ = shown_.time();
}

double Playback::speed() const { return std::exp2(1.0 * notch_ / notchesToDouble); }

double Playback::speedFraction() const { return 1.0 * (notch_ - slowestNotch) / (fastestNotch - slowestNotch); }

void Playback::setSpeedFraction(double fraction) {
    notch_ = slowestNotch + static_cast<int>(std::lround(fraction * (fastestNotch - slowestNotch)));
}

void Playback::changeSpeed(int direction) {
    notch_ = std::clamp(notch_ + direction * notchesToDouble, slowestNotch, fastestNotch);
}

std::optional<replay::Point> Playback::pointer() const {
    const int cellSize = recording_.facts.cellSize;
    const std::optional<replay::Point> pointer = shown_.pointer();
    if (!cursor_ || (pointer && replay::cellUnder(*pointer, cellSize, shown_.game().grid()) == *cursor_))
        return pointer;
    return replay::centreOf(*cursor_, cellSize);
}

void Playback::goTo(std::size_t count) {
    if (count < count_) {
        shown_ = replay::Playthrough(recording_.facts);
        count_ = 0;
        cursor_.reset();
        summary_.reset();
    }
    const Grid grid = shown_.game().grid();
    for (; count_ < count; ++count_) {
        const replay::LogEntry& entry = recording_.log[count_];
        shown_.apply(entry);
        if (!std::holds_alternative<replay::PointerEvent>(entry.event) &&
            entry.event != replay::LogEvent(replay::LogMarker::Tick))
            summary_.reset();
        Cell cell = offBoard;
        if (const auto* const move = std::get_if<Move>(&entry.event)) cell = move->cell;
        if (const auto* const pointer = std::get_if<replay::PointerEvent>(&entry.event))
            cell = replay::cellUnder(pointer->at, recording_.facts.cellSize, grid);
        if (grid.contains(cell)) cursor_ = cell;
    }
}

}  // namespace minesweeper::app
