#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "view/command.hpp"

namespace minesweeper::console {

/// A text colour. Each back end picks a shade of it that can be read on its background.
enum class TerminalColour : std::uint8_t { Default, Blue, Green, Red, Purple, Orange, Teal, Grey };

/// The colour and attributes of a character.
struct Style {
    TerminalColour colour = TerminalColour::Default;
    bool isBold = false;
    bool isReversed = false;
    friend constexpr bool operator==(Style, Style) = default;
};

/// A column and a row of the terminal, counted from 0. Also used for its size.
struct TerminalPoint {
    int x = 0;
    int y = 0;
    friend constexpr bool operator==(TerminalPoint, TerminalPoint) = default;
};

/// A mouse event as the terminal reports it.
struct MouseReport {
    replay::MouseAction action = replay::MouseAction::Move;
    TerminalPoint at;
    bool withControl = false;
    friend constexpr bool operator==(MouseReport, MouseReport) = default;
};

/// Esc and a digit in one read. It is either those two keys, joined by tmux or a network, or Alt with the digit.
struct DigitWithEscape {
    view::Key digit{};
    friend constexpr bool operator==(DigitWithEscape, DigitWithEscape) = default;
};

/// An event of the terminal that carries no data.
enum class TerminalNotification {
    Resized,        ///< Also sent on return from the background. Everything must be written again.
    GlyphsAreWide,  ///< □ and ① take two columns here.
    WheelUp,
    WheelDown,
    FocusLost,
    Suspend,
    Closed,
};

using TerminalEvent = std::variant<view::KeyPress, DigitWithEscape, view::Pasted, MouseReport, TerminalNotification>;

/// The interface to a terminal. Its destructor restores the terminal's original state.
class Terminal {
public:
    virtual ~Terminal() = default;

    [[nodiscard]] virtual TerminalPoint size() const = 0;
    [[nodiscard]] virtual bool showsUnicode() const = 0;

    virtual void gotoxy(TerminalPoint place) = 0;
    virtual void showCursor(bool isShown) = 0;
    virtual void setStyle(Style style) = 0;
    virtual void write(std::u32string_view text) = 0;
    virtual void clear() = 0;
    /// Shows all that was written, at once.
    virtual void flush() = 0;

    /// Sleeps until there is input, `wake` is called, or the time is up.
    [[nodiscard]] virtual std::vector<TerminalEvent> wait(std::optional<std::chrono::milliseconds> limit) = 0;
    /// Makes `wait` return. Any thread may call it.
    virtual void wake() = 0;
    /// Gives the terminal back to the shell, and returns when the game is wanted again.
    virtual void suspend() {}
};

/// Opens the process's terminal. Throws UserError if input or output is not a terminal.
[[nodiscard]] std::unique_ptr<Terminal> openTerminal();

}  // namespace minesweeper::console
