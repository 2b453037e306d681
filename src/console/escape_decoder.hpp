#pragma once

#include <string>

#include "console/terminal.hpp"

namespace minesweeper::console {

/// Returns the press that types `character`. Upper and lower case give the same key.
[[nodiscard]] std::optional<view::KeyPress> keyPressFor(char32_t character);

/// Turns a terminal's bytes into events, however they are split into reads. Unknown sequences are dropped whole.
class EscapeDecoder {
public:
    /// Decodes `bytes`, and appends each event that is complete.
    void feed(std::string_view bytes, std::vector<TerminalEvent>& events);

    /// Returns how long to wait for the rest of a sequence that has begun.
    [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const;
    /// Ends an unfinished sequence after the timeout: a lone escape byte was the Esc key, and anything longer is
    /// dropped.
    void flush(std::vector<TerminalEvent>& events);

private:
    enum class State { Plain, Escape, Control, FinalByte, X10Mouse, String, Paste };

    [[nodiscard]] std::optional<TerminalEvent> readByte(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readPlain(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readFinalByte(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readPaste(char byte);
    void readString(char byte);
    [[nodiscard]] std::optional<TerminalEvent> readControl(char byte);
    [[nodiscard]] std::optional<TerminalEvent> finishControl(char last);
    void enter(State state);

    State state_ = State::Plain;
    std::string sequence_;  ///< In the plain state, the first bytes of a character.
};

}  // namespace minesweeper::console
