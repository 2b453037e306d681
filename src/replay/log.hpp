#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "engine/game.hpp"

namespace minesweeper::replay {

/// Time since the first reveal, with pauses left out. All that comes before the first reveal is at 0.
using GameTime = std::chrono::milliseconds;

[[nodiscard]] constexpr double inSeconds(GameTime time) { return std::chrono::duration<double>(time).count(); }

/// A pointer position in the pixels of its recording, from the board's top left.
struct Point {
    int x = 0;
    int y = 0;
    friend constexpr bool operator==(Point, Point) = default;
};

/// Returns the cell under `point`, or `offBoard`.
[[nodiscard]] constexpr Cell cellUnder(Point point, int cellSize, Grid grid) {
    const Cell cell{point.x / cellSize, point.y / cellSize};
    return point.x >= 0 && point.y >= 0 && grid.contains(cell) ? cell : offBoard;
}

[[nodiscard]] constexpr Point centreOf(Cell cell, int cellSize) {
    return {cell.column * cellSize + cellSize / 2, cell.row * cellSize + cellSize / 2};
}

enum class MouseAction : std::uint8_t {
    Move,
    LeftPress,
    LeftRelease,
    RightPress,
    RightRelease,
    MiddlePress,
    MiddleRelease,
    ShiftLeftPress,  ///< A left press whose release chords.
};

[[nodiscard]] constexpr bool isButtonRelease(MouseAction action) {
    return action == MouseAction::LeftRelease || action == MouseAction::RightRelease ||
           action == MouseAction::MiddleRelease;
}
[[nodiscard]] constexpr bool isButtonPress(MouseAction action) {
    return action != MouseAction::Move && !isButtonRelease(action);
}

/// The log event that sets the mines, at the start or when the rules move them.
struct Deal {
    std::shared_ptr<const Layout> layout;
    friend bool operator==(const Deal& a, const Deal& b) { return *a.layout == *b.layout; }
};

/// The log event for a mouse movement or button. It changes nothing itself: any move that it led to follows it.
struct PointerEvent {
    MouseAction action = MouseAction::Move;
    Point at;
    friend constexpr bool operator==(PointerEvent, PointerEvent) = default;
};

/// A log event that carries no data.
enum class LogMarker : std::uint8_t {
    Undo,
    Pause,
    Assist,  ///< The player took a hint or saw the odds.
    Tick,    ///< Nothing but the time, so that an idle clock is saved.
};

using LogEvent = std::variant<Deal, Move, PointerEvent, LogMarker>;

/// One event of a game, and when it happened.
struct LogEntry {
    GameTime time{};
    LogEvent event;
    friend bool operator==(const LogEntry&, const LogEntry&) = default;
};

/// All that happened in a game. It is append-only, and its times never decrease. Only deals, moves and undos change the
/// board.
using Log = std::vector<LogEntry>;

/// Returns the mines as they were first dealt, or null if they have not been.
[[nodiscard]] inline std::shared_ptr<const Layout> firstLayoutOf(const Log& log) {
    for (const LogEntry& entry : log) {
        if (const auto* const deal = std::get_if<Deal>(&entry.event)) return deal->layout;
    }
    return nullptr;
}

}  // namespace minesweeper::replay
