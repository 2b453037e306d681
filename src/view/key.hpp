#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "view/action.hpp"

namespace minesweeper::view {

/// A key, by the character that it has without Shift on a US keyboard, or by name.
enum class Key : char32_t {
    Backspace = U'\b',
    Tab = U'\t',
    Enter = U'\r',
    Escape = 0x1B,
    Space = U' ',
    Up = 0x110000,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Delete,
    Insert,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
};

[[nodiscard]] constexpr Key keyFor(char character) { return static_cast<Key>(character); }

/// `number` is from 1 to 12.
[[nodiscard]] constexpr Key functionKey(int number) { return static_cast<Key>(static_cast<int>(Key::F1) + number - 1); }

/// The character of a key that has a visible one.
[[nodiscard]] constexpr std::optional<char> characterOf(Key key) {
    return key > Key::Space && key <= keyFor('~') ? std::optional(static_cast<char>(key)) : std::nullopt;
}

/// `ControlCommand` is Ctrl together with the Command key.
enum class Modifier { None, Shift, Control, Alt, ControlCommand };

struct KeyPress {
    Key key{};
    Modifier modifier = Modifier::None;
    bool isRepeat = false;
    char32_t typed = 0;  ///< What it writes, from a front end that knows, if that is not the key's own character.
    std::optional<Action> padMeaning;  ///< Of the button that stands for this key. No binding changes it.
    friend constexpr bool operator==(KeyPress, KeyPress) = default;
};

/// What `press` writes into a field.
[[nodiscard]] constexpr std::optional<char32_t> characterTypedBy(KeyPress press) {
    if (press.typed != 0) return press.typed;
    if (press.modifier != Modifier::None && press.modifier != Modifier::Shift) return std::nullopt;
    if (press.key != Key::Space && !characterOf(press.key)) return std::nullopt;
    return static_cast<char32_t>(press.key);
}

}  // namespace minesweeper::view
