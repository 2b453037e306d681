#pragma once

#include <optional>

namespace minesweeper {

/// What a player can ask for, by a key or a button.
enum class Action {
    Up,
    Down,
    Left,
    Right,
    JumpUp,
    JumpDown,
    JumpLeft,
    JumpRight,
    PanUp,
    PanDown,
    PanLeft,
    PanRight,
    NextWork,
    PreviousWork,
    PageUp,
    PageDown,
    Reveal,
    Flag,
    Confirm,
    Menu,
    NewGame,
    Restart,  ///< A new game with no second press.
    SameBoard,
    Pause,
    Hint,
    Odds,
    Undo,
    FlagMode,
    Copy,
    Paste,
    Help,
    Fullscreen,
    ZoomIn,
    ZoomOut,
    ZoomFit,
};

struct Direction {
    int across = 0;
    int down = 0;
};

/// The direction of `action`, if it is one of the four that start at `up`.
[[nodiscard]] constexpr std::optional<Direction> directionOf(Action action, Action up = Action::Up) {
    switch (static_cast<int>(action) - static_cast<int>(up)) {
        case 0: return Direction{0, -1};
        case 1: return Direction{0, 1};
        case 2: return Direction{-1, 0};
        case 3: return Direction{1, 0};
        default: return std::nullopt;
    }
}

}  // namespace minesweeper
