#include "console/escape_decoder.hpp"

#include <array>

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

constexpr char escapeByte = '\x1B';

/// The first three of a control sequence; 0 where one is missing.
std::array<int, 3> numbersIn(std::string_view parameters) {
    std::array<int, 3> numbers{};
    for (std::size_t index = 0; const char byte : parameters) {
        if (byte == ';' && ++index == numbers.size()) break;
        if (byte >= '0' && byte <= '9') numbers[index] = std::min(numbers[index] * 10 + (byte - '0'), 99'999);
    }
    return numbers;
}

std::optional<TerminalEvent> mouseEvent(int code, Place place, bool isPress) {
    constexpr int shiftBit = 4;
    constexpr int motionBit = 32;
    constexpr int wheelBit = 64;
    const int button = code & 3;
    if (code >= 2 * wheelBit || ((code & wheelBit) != 0 && button > 1)) return std::nullopt;
    if ((code & wheelBit) != 0) return button == 0 ? TerminalNews::WheelUp : TerminalNews::WheelDown;
    if ((code & motionBit) != 0 || button == 3) return MouseReport{Mouse::Move, place};
    const std::array presses{(code & shiftBit) != 0 ? Mouse::ShiftLeftPress : Mouse::LeftPress, Mouse::MiddlePress,
                             Mouse::RightPress};
    constexpr std::array releases{Mouse::LeftRelease, Mouse::MiddleRelease, Mouse::RightRelease};
    return MouseReport{isPress ? presses.at(button) : releases.at(button), place};
}

std::optional<TerminalEvent> namedKey(char last, int number, Modifier modifier) {
    const auto press = [modifier](Key key) { return KeyPress{key, modifier}; };
    constexpr std::array arrows{Key::Up, Key::Down, Key::Right, Key::Left};
    if (last >= 'A' && last <= 'D' && number <= 1) return press(arrows.at(last - 'A'));
    if (last == 'Z') return KeyPress{Key::Tab, Modifier::Shift};
    if (last == 'P' || (last == '~' && number == 11)) return press(Key::F1);
    if (last == 'Q' || (last == '~' && number == 12)) return press(Key::F2);
    if (last == '~' && number == 3) return press(Key::Backspace);
    if (last == '~' && (number == 5 || number == 6)) return press(number == 5 ? Key::PageUp : Key::PageDown);
    return std::nullopt;
}

}  // namespace

std::optional<KeyPress> keyPressFor(char32_t character) {
    if (character >= U'A' && character <= U'Z') character += U'a' - U'A';
    switch (character) {
        case U'\r':
        case U'\n': return KeyPress{Key::Enter};
        case U'\b':
        case U'\x7F': return KeyPress{Key::Backspace};
        case U'\t': return KeyPress{Key::Tab};
        case U'?': return KeyPress{keyFor('/'), Modifier::Shift};
        case U'+': return KeyPress{keyFor('=')};
        default:
            return character >= U' ' && character <= U'~' ? std::optional(KeyPress{static_cast<Key>(character)})
                                                          : std::nullopt;
    }
}

void EscapeDecoder::feed(std::string_view bytes, std::vector<TerminalEvent>& events) {
    // Alt and a digit, which terminals use for their tabs, looks like Esc and that digit, which would end the game.
    if (bytes.size() == 2 && bytes[0] == escapeByte && bytes[1] >= '0' && bytes[1] <= '9') return;
    for (const char byte : bytes) {
        if (state_ == State::Escape && std::string_view("[OP]_^X").find(byte) == std::string_view::npos) giveUp(events);
        if (const std::optional<TerminalEvent> event = take(byte)) events.push_back(*event);
    }
}

std::optional<std::chrono::milliseconds> EscapeDecoder::patience() const {
    if (state_ == State::Plain) return std::nullopt;
    return state_ == State::Escape ? 40ms : state_ == State::Paste ? 2000ms : 400ms;
}

void EscapeDecoder::giveUp(std::vector<TerminalEvent>& events) {
    if (state_ == State::Escape) events.emplace_back(KeyPress{Key::Escape});
    enter(State::Plain);
}

std::optional<TerminalEvent> EscapeDecoder::take(char byte) {
    switch (state_) {
        case State::Plain:
            if (byte == escapeByte) enter(State::Escape);
            if (byte == '\x04') return TerminalNews::Closed;  // Ctrl+D, the end of input.
            return keyPressFor(static_cast<unsigned char>(byte));
        case State::Escape: enter(byte == '[' ? State::Control : byte == 'O' ? State::OneMore : State::String); break;
        case State::Control: return takeControl(byte);
        case State::OneMore:
            if (byte >= '0' && byte <= ';') break;
            if (sequence_ == "[" && (byte == 'A' || byte == 'B')) byte = byte == 'A' ? 'P' : 'Q';  // Linux's F1 and F2.
            byte = sequence_ == "[" && byte < 'P' ? '\0' : byte;
            enter(byte == escapeByte ? State::Escape : State::Plain);
            return byte == 'M' ? KeyPress{Key::Enter} : namedKey(byte, 0, Modifier::None);
        case State::OldMouse:  // Three raw bytes, which could pass for keys.
            if ((sequence_ += byte).size() == 3) enter(State::Plain);
            break;
        case State::String:
        case State::Paste:
            sequence_ += byte;
            if (state_ == State::Paste ? sequence_.ends_with("\x1B[201~")
                                       : byte == '\a' || sequence_.ends_with("\x1B\\"))
                enter(State::Plain);
            if (sequence_.size() > 64) sequence_.erase(0, 56);
            break;
    }
    return std::nullopt;
}

std::optional<TerminalEvent> EscapeDecoder::takeControl(char byte) {
    if (byte >= ' ' && byte <= '?') {
        if (sequence_.size() < 32) sequence_ += byte;
    } else if (byte == '[' && sequence_.empty()) {
        state_ = State::OneMore;
        sequence_ += byte;
    } else if (byte == 'M' && sequence_.empty()) {
        enter(State::OldMouse);
    } else {
        return finishControl(byte);
    }
    return std::nullopt;
}

std::optional<TerminalEvent> EscapeDecoder::finishControl(char last) {
    const auto [first, second, third] = numbersIn(sequence_);
    const bool isMouse =
        sequence_.starts_with('<') && std::ranges::count(sequence_, ';') == 2 && second > 0 && third > 0;
    const bool isPlain = sequence_.find_first_not_of("0123456789;") == std::string::npos;
    enter(last == escapeByte ? State::Escape : last == '~' && first == 200 ? State::Paste : State::Plain);

    if (isMouse && (last == 'M' || last == 'm')) return mouseEvent(first, {second - 1, third - 1}, last == 'M');
    if (!isPlain) return std::nullopt;
    if (last == 'O') return TerminalNews::FocusLost;
    // Where the cursor stood after one glyph on the second row; a first row would be F3 with a modifier.
    if (last == 'R' && first == 2 && second == 3) return TerminalNews::GlyphsAreWide;
    return namedKey(last, first,
                    second <= 1   ? Modifier::None
                    : second == 2 ? Modifier::Shift
                    : second == 5 ? Modifier::Control
                                  : Modifier::Alt);
}

void EscapeDecoder::enter(State state) {
    state_ = state;
    sequence_.clear();
}

}  // namespace minesweeper
