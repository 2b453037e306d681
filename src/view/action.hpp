#pragma once

#include <array>
#include <optional>

namespace minesweeper::view {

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
    NextWork,  ///< To the next number with an undecided neighbour.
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
    Explain,  ///< The cell under the cursor.
    Ask,      ///< Makes clicks ask about cells, or stops that.
    Odds,
    Undo,
    FlagMode,
    Pencil,  ///< Makes moves into pencil marks, or stops that.
    RubOut,
    Ghost,  ///< Shows the pointer of a race's ghost, or hides it.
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

/// The three actions that go one way.
struct Way {
    Direction direction;
    Action step;
    Action jump;
    Action pan;
};

inline constexpr std::array<Way, 4> ways{{
    {{0, -1}, Action::Up, Action::JumpUp, Action::PanUp},
    {{0, 1}, Action::Down, Action::JumpDown, Action::PanDown},
    {{-1, 0}, Action::Left, Action::JumpLeft, Action::PanLeft},
    {{1, 0}, Action::Right, Action::JumpRight, Action::PanRight},
}};

/// The direction of `action`, if it is of that kind: a step, a jump or a pan.
[[nodiscard]] constexpr std::optional<Direction> directionOf(Action action, Action Way::*kind = &Way::step) {
    for (const Way& way : ways) {
        if (way.*kind == action) return way.direction;
    }
    return std::nullopt;
}

}  // namespace minesweeper::view
