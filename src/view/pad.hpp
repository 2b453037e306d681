#pragma once

#include "view/key_map.hpp"

namespace minesweeper::view {

/// The buttons of a gamepad, by their place on an Xbox pad. A stick counts as the cross.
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
    const auto fixed = [&](Key key, Action action) { return KeyPress{.key = key, .padMeaning = action}; };
    const auto bound = [&](Action action) { return fixed(keys.keyOf(action), action); };
    const auto held = [&](Key key, Action action) { return KeyPress{key, press.modifier, press.isRepeat, 0, action}; };
    switch (press.button) {
        case PadButton::Up: return held(Key::Up, Action::Up);
        case PadButton::Down: return held(Key::Down, Action::Down);
        case PadButton::Left: return held(Key::Left, Action::Left);
        case PadButton::Right: return held(Key::Right, Action::Right);
        case PadButton::South: return onBoard ? fixed(Key::Space, Action::Reveal) : fixed(Key::Enter, Action::Confirm);
        case PadButton::East: return onBoard ? bound(Action::Flag) : fixed(Key::Escape, Action::Menu);
        case PadButton::West: return bound(onBoard ? Action::Flag : Action::SameBoard);
        case PadButton::North: return bound(press.modifier == Modifier::Shift ? Action::Explain : Action::Hint);
        case PadButton::Select: return bound(Action::Odds);
        case PadButton::LeftStick: return bound(Action::Undo);
        case PadButton::LeftShoulder: return fixed(Key::Tab, Action::PreviousWork);
        case PadButton::RightShoulder: return fixed(Key::Tab, Action::NextWork);
        case PadButton::Start: break;
    }
    return fixed(Key::Escape, Action::Menu);
}

}  // namespace minesweeper::view
