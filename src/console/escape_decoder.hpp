#pragma once

#include <string>

#include "console/terminal.hpp"

namespace minesweeper {

/// The key of a typed character, in either case, with that character for a text field.
[[nodiscard]] std::optional<KeyPress> keyPressFor(char32_t character);

/// Turns a terminal's bytes into events, however they are cut into reads. What it does not know, it drops whole.
class EscapeDecoder {
public:
    void feed(std::string_view bytes, std::vector<TerminalEvent>& events);

    /// How long to wait for the rest of a sequence that has begun.
    [[nodiscard]] std::optional<std::chrono::milliseconds> patience() const;
    /// No more came: a lone escape was the Esc key, and anything longer was broken.
    void giveUp(std::vector<TerminalEvent>& events);

private:
    enum class State { Plain, Escape, Control, OneMore, OldMouse, String, Paste };

    [[nodiscard]] std::optional<TerminalEvent> readByte(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readPlain(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readLastOfKey(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readPaste(char byte);
    void readString(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readControl(char byte);
    [[nodiscard]] std::optional<TerminalEvent> finishControl(char last);
    void enter(State state);

    State state_ = State::Plain;
    std::string sequence_;  ///< In the plain state, the first bytes of a character.
};

}  // namespace minesweeper
