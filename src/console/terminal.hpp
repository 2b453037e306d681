#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "view/command.hpp"

namespace minesweeper {

/// Each back end picks a shade of it that can be read on its background.
enum class Ink : std::uint8_t { Default, Blue, Green, Red, Purple, Orange, Teal, Grey };

struct Style {
    Ink ink = Ink::Default;
    bool isBold = false;
    bool isReversed = false;
    friend constexpr bool operator==(Style, Style) = default;
};

/// A column and a row of the terminal, from 0; or its size.
struct Place {
    int x = 0;
    int y = 0;
    friend constexpr bool operator==(Place, Place) = default;
};

struct MouseReport {
    Mouse action = Mouse::Move;
    Place at;
    bool withControl = false;
    friend constexpr bool operator==(MouseReport, MouseReport) = default;
};

/// Esc and a digit in one read. It is either those two keys, joined by tmux or a network, or Alt with the digit.
struct DigitWithEscape {
    Key digit{};
    friend constexpr bool operator==(DigitWithEscape, DigitWithEscape) = default;
};

enum class TerminalNews {
    Resized,        ///< Or back from the background: all has to be written again.
    GlyphsAreWide,  ///< □ and ① take two columns here.
    WheelUp,
    WheelDown,
    FocusLost,
    Suspend,
    Closed,
};

using TerminalEvent = std::variant<KeyPress, DigitWithEscape, Pasted, MouseReport, TerminalNews>;

/// All that the game needs from a terminal. It is put back as it was when this goes.
class Terminal {
public:
    virtual ~Terminal() = default;

    [[nodiscard]] virtual Place size() const = 0;
    [[nodiscard]] virtual bool showsUnicode() const = 0;

    virtual void gotoxy(Place place) = 0;
    virtual void showCursor(bool isShown) = 0;
    virtual void setStyle(Style style) = 0;
    virtual void write(std::u32string_view text) = 0;
    virtual void clear() = 0;
    /// Shows all that was written, at once.
    virtual void flush() = 0;

    /// Sleeps until there is input, `wake` is called, or the time is up.
    [[nodiscard]] virtual std::vector<TerminalEvent> wait(std::optional<std::chrono::milliseconds> limit) = 0;
    /// From any thread.
    virtual void wake() = 0;
    /// Gives the terminal back to the shell, and returns when the game is wanted again.
    virtual void suspend() {}
};

/// The system's own. Refuses if input or output is not a terminal.
[[nodiscard]] std::unique_ptr<Terminal> openTerminal();

}  // namespace minesweeper
