#pragma once

#include <cstdint>

#include "engine/bbbv.hpp"
#include "replay/log.hpp"

namespace minesweeper::replay {

/// How many clicks of each kind a game had, wasted ones included.
struct ClickCounts {
    int left = 0;
    int right = 0;
    int chords = 0;     ///< Known as double clicks.
    int effective = 0;  ///< Reveals that opened a safe cell, chords that opened any, and first flags on mines.
    friend constexpr bool operator==(ClickCounts, ClickCounts) = default;
    [[nodiscard]] constexpr int total() const { return left + right + chords; }
};

/// The result, time and counts of a game, at its first ending or else so far.
struct Summary {
    Status status = Status::Ready;
    GameTime time{};
    BoardMetrics metrics;
    int solvedBbbv = 0;
    ClickCounts clicks;
    double path = 0;        ///< How far the pointer went, at 16 pixels to a cell.
    bool assisted = false;  ///< The player had used a hint, the odds or an undo by then.
    friend constexpr bool operator==(const Summary&, const Summary&) = default;

    /// Whether it is a win whose time means something. That of a board which one click clears does not.
    [[nodiscard]] bool isTimedWin() const { return status == Status::Won && time.count() > 0 && clicks.effective > 1; }
    [[nodiscard]] bool isFlagless() const { return clicks.right == 0; }
    [[nodiscard]] double seconds() const { return inSeconds(time); }
    [[nodiscard]] double bbbvPerSecond() const { return time.count() > 0 ? solvedBbbv / seconds() : 0; }
};

}  // namespace minesweeper::replay
