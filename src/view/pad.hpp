#pragma once

#include "view/key_map.hpp"

namespace minesweeper {

/// By their place on an Xbox pad. A stick counts as the cross.
enum class PadButton {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    Start,
    Select,
    LeftShoulder,
    RightShoulder,
    LeftStick
};

struct PadPress {
    PadButton button{};
    Modifier modifier = Modifier::None;  ///< The right trigger is Shift, the left one Control.
    bool isRepeat = false;
};

/// A pad presses the keys, so whatever works by keyboard works by pad. `onBoard` if moves are being taken.
[[nodiscard]] inline KeyPress keyPressOf(PadPress press, const KeyMap& keys, bool onBoard) {
    const Key flag = keys.keyOf(Action::Flag);
    switch (press.button) {
        case PadButton::Up: return {Key::Up, press.modifier, press.isRepeat};
        case PadButton::Down: return {Key::Down, press.modifier, press.isRepeat};
        case PadButton::Left: return {Key::Left, press.modifier, press.isRepeat};
        case PadButton::Right: return {Key::Right, press.modifier, press.isRepeat};
        case PadButton::South: return {onBoard ? Key::Space : Key::Enter};
        case PadButton::East: return {onBoard ? flag : Key::Escape};
        case PadButton::West: return {onBoard ? flag : keys.keyOf(Action::SameBoard)};
        case PadButton::North: return {keys.keyOf(press.modifier == Modifier::Shift ? Action::Explain : Action::Hint)};
        case PadButton::Select: return {keys.keyOf(Action::Odds)};
        case PadButton::LeftStick: return {keys.keyOf(Action::Undo)};
        case PadButton::LeftShoulder: return {Key::Tab, Modifier::Shift};
        case PadButton::RightShoulder: return {Key::Tab};
        case PadButton::Start: break;
    }
    return {Key::Escape};
}

}  // namespace minesweeper
