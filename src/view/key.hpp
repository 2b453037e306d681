#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minesweeper {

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
    F1,
    F2,
    F11,
};

[[nodiscard]] constexpr Key keyFor(char character) { return static_cast<Key>(character); }

/// The character of a key that has a visible one.
[[nodiscard]] constexpr std::optional<char> characterOf(Key key) {
    return key > Key::Space && key <= keyFor('~') ? std::optional(static_cast<char>(key)) : std::nullopt;
}

enum class Modifier { None, Shift, Control, Alt, ControlCommand };

struct KeyPress {
    Key key{};
    Modifier modifier = Modifier::None;
    bool isRepeat = false;
    friend constexpr bool operator==(KeyPress, KeyPress) = default;
};

}  // namespace minesweeper
