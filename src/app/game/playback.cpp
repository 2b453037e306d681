#include "app/game/playback.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper {

Playback::Playback(Recording recording) : recording_(std::move(recording)), stops_{0}, shown_(recording_.facts) {
    Playthrough all(recording_.facts);
    for (std::size_t count = 1; const LogEntry& entry : recording_.log) {
        if (!all.apply(entry).isWasted() || entry.event == LogEvent(LogMarker::Undo)) stops_.push_back(count);
        ++count;
    }
}

Summary Playback::summary() {
    if (!summary_) summary_ = shown_.summaryNow();
    summary_->time = time();
    return *summary_;
}

void Playback::play(Instant now) {
    if (count_ == recording_.log.size()) seek({});
    lastAdvance_ = now;
}

void Playback::advance(Instant now) {
    if (!lastAdvance_) return;
    const auto reached = time_ + std::max(now - *std::exchange(lastAdvance_, now), 0ms) * speed();
    seek(std::chrono::floor<GameTime>(reached));
    if (reached < length()) {
        time_ = reached;
    } else {
        pause();
    }
}

void Playback::seek(GameTime time) {
    time = std::clamp(time, GameTime{}, length());
    goTo(std::ranges::upper_bound(recording_.log, time, {}, &LogEntry::time) - recording_.log.begin());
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

std::optional<Point> Playback::pointer() const {
    const int cellSize = recording_.facts.cellSize;
    const std::optional<Point> pointer = shown_.pointer();
    if (!cursor_ || (pointer && cellUnder(*pointer, cellSize, shown_.game().grid()) == *cursor_)) return pointer;
    return centreOf(*cursor_, cellSize);
}

void Playback::goTo(std::size_t count) {
    if (count < count_) {
        shown_ = Playthrough(recording_.facts);
        count_ = 0;
        cursor_.reset();
        summary_.reset();
    }
    const Grid grid = shown_.game().grid();
    for (; count_ < count; ++count_) {
        const LogEntry& entry = recording_.log[count_];
        shown_.apply(entry);
        if (!std::holds_alternative<PointerEvent>(entry.event) && entry.event != LogEvent(LogMarker::Tick))
            summary_.reset();
        Cell cell = offBoard;
        if (const auto* const move = std::get_if<Move>(&entry.event)) cell = move->cell;
        if (const auto* const pointer = std::get_if<PointerEvent>(&entry.event))
            cell = cellUnder(pointer->at, recording_.facts.cellSize, grid);
        if (grid.contains(cell)) cursor_ = cell;
    }
}

}  // namespace minesweeper
