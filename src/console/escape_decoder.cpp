#include "console/escape_decoder.hpp"

#include <algorithm>
#include <array>

#include "console/keyboard_layouts.hpp"
#include "engine/text.hpp"
#include "platform/input_file.hpp"

namespace minesweeper::console {
namespace {

using namespace std::chrono_literals;

constexpr char escapeByte = '\x1B';

/// The first three of a control sequence; 0 where one is missing.
std::array<int, 3> numbersIn(std::string_view parameters) {
    std::array<int, 3> numbers{};
    std::size_t index = 0;
    for (const char byte : parameters) {
        if (byte == ';') ++index;
        if (index == numbers.size()) break;
        if (byte >= '0' && byte <= '9') numbers[index] = std::min(numbers[index] * 10 + (byte - '0'), 99'999);
    }
    return numbers;
}

std::optional<TerminalEvent> mouseEvent(int code, TerminalPoint place, bool isPress) {
    constexpr int shiftBit = 4;
    constexpr int controlBit = 16;
    constexpr int motionBit = 32;
    constexpr int wheelBit = 64;
    const int button = code & 3;
    if (code >= 2 * wheelBit || ((code & wheelBit) != 0 && button > 1)) return std::nullopt;
    if ((code & wheelBit) != 0) return button == 0 ? TerminalNotification::WheelUp : TerminalNotification::WheelDown;
    if ((code & motionBit) != 0) return MouseReport{replay::MouseAction::Move, place};
    const replay::MouseAction leftPress =
        (code & shiftBit) != 0 ? replay::MouseAction::ShiftLeftPress : replay::MouseAction::LeftPress;
    switch (button) {
        case 0:
            return MouseReport{isPress ? leftPress : replay::MouseAction::LeftRelease, place, (code & controlBit) != 0};
        case 1:
            return MouseReport{isPress ? replay::MouseAction::MiddlePress : replay::MouseAction::MiddleRelease, place};
        case 2:
            return MouseReport{isPress ? replay::MouseAction::RightPress : replay::MouseAction::RightRelease, place};
        default: return MouseReport{replay::MouseAction::Move, place};
    }
}

view::Modifier modifierNumbered(int number) {
    if (number <= 1) return view::Modifier::None;
    if (number == 2) return view::Modifier::Shift;
    return number == 5 ? view::Modifier::Control : view::Modifier::Alt;
}

std::optional<TerminalEvent> namedKey(char last, int number, view::Modifier modifier) {
    const auto press = [modifier](view::Key key) { return view::KeyPress{key, modifier}; };
    constexpr std::array arrows{view::Key::Up, view::Key::Down, view::Key::Right, view::Key::Left};
    if (last >= 'A' && last <= 'D' && number <= 1) return press(arrows.at(last - 'A'));
    if (last == 'Z') return view::KeyPress{view::Key::Tab, view::Modifier::Shift};
    if (last >= 'P' && last <= 'S' && number <= 1) return press(view::functionKey(last - 'P' + 1));
    constexpr std::array functionCodes{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int index = 0; index < std::ssize(functionCodes); ++index) {
        if (last == '~' && number == functionCodes.at(index)) return press(view::functionKey(index + 1));
    }
    if (last == '~' && number == 2) return press(view::Key::Insert);
    if (last == '~' && number == 3) return press(view::Key::Delete);
    if (last == 'H' || (last == '~' && (number == 1 || number == 7))) return press(view::Key::Home);
    if (last == 'F' || (last == '~' && (number == 4 || number == 8))) return press(view::Key::End);
    if (last == '~' && (number == 5 || number == 6))
        return press(number == 5 ? view::Key::PageUp : view::Key::PageDown);
    return std::nullopt;
}

}  // namespace

std::optional<view::KeyPress> keyPressFor(char32_t character) {
    if (character >= U'A' && character <= U'Z')
        return view::KeyPress{.key = static_cast<view::Key>(character - U'A' + U'a'), .typed = character};
    if (character >= 0xA0)
        return view::KeyPress{.key = keyThatTypes(character).value_or(view::Key{}), .typed = character};
    switch (character) {
        case U'\r':
        case U'\n': return view::KeyPress{view::Key::Enter};
        case U'\b':
        case U'\x7F': return view::KeyPress{view::Key::Backspace};
        case U'\t': return view::KeyPress{view::Key::Tab};
        case U'?':
            return view::KeyPress{.key = view::keyFor('/'), .modifier = view::Modifier::Shift, .typed = character};
        case U'+': return view::KeyPress{.key = view::keyFor('='), .typed = character};
        default:
            return character >= U' ' && character <= U'~'
                       ? std::optional(view::KeyPress{static_cast<view::Key>(character)})
                       : std::nullopt;
    }
}

void EscapeDecoder::feed(std::string_view bytes, std::vector<TerminalEvent>& events) {
    if (state_ == State::Plain && bytes.size() == 2 && bytes[0] == escapeByte && bytes[1] >= '0' && bytes[1] <= '9') {
        events.emplace_back(DigitWithEscape{view::keyFor(bytes[1])});
        return;
    }
    for (const char byte : bytes) {
        if (state_ == State::Escape && std::string_view("[OP]_^X").find(byte) == std::string_view::npos) flush(events);
        if (const std::optional<TerminalEvent> event = readByte(byte)) events.push_back(*event);
    }
}

std::optional<std::chrono::milliseconds> EscapeDecoder::timeout() const {
    switch (state_) {
        case State::Plain: return std::nullopt;
        case State::Escape: return 40ms;
        case State::Paste: return 2000ms;
        default: return 400ms;
    }
}

void EscapeDecoder::flush(std::vector<TerminalEvent>& events) {
    if (state_ == State::Escape) events.emplace_back(view::KeyPress{view::Key::Escape});
    enter(State::Plain);
}

std::optional<TerminalEvent> EscapeDecoder::readByte(char byte) {
    switch (state_) {
        case State::Plain: return readPlain(byte);
        case State::Control: return readControl(byte);
        case State::FinalByte: return readFinalByte(byte);
        case State::Paste: return readPaste(byte);
        case State::String: readString(byte); break;
        case State::Escape:
            if (byte == '[') {
                enter(State::Control);
            } else {
                enter(byte == 'O' ? State::FinalByte : State::String);
            }
            break;
        case State::X10Mouse:  // Three raw bytes, which could pass for keys.
            sequence_ += byte;
            if (sequence_.size() == 3) enter(State::Plain);
            break;
    }
    return std::nullopt;
}

std::optional<TerminalEvent> EscapeDecoder::readPlain(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    const bool continuesCharacter = code >= 0x80 && code < 0xC0;
    if (!continuesCharacter || sequence_.size() == 4) sequence_.clear();
    if (code >= 0x80) {
        sequence_ += byte;
        std::string_view bytes = sequence_;
        const std::optional<char32_t> character = tryReadCodePoint(bytes);
        if (!character) return std::nullopt;
        sequence_.clear();
        return keyPressFor(*character);
    }
    if (byte == escapeByte) enter(State::Escape);
    if (byte == '\x04') return TerminalNotification::Closed;  // Ctrl+D, the end of input.
    return keyPressFor(code);
}

std::optional<TerminalEvent> EscapeDecoder::readFinalByte(char byte) {
    if (byte >= '0' && byte <= ';') return std::nullopt;
    const bool isLinuxFunctionKey = sequence_ == "[";
    enter(byte == escapeByte ? State::Escape : State::Plain);
    if (isLinuxFunctionKey && byte >= 'A' && byte <= 'E') return view::KeyPress{view::functionKey(byte - 'A' + 1)};
    if (isLinuxFunctionKey) return std::nullopt;
    if (byte == 'M') return view::KeyPress{view::Key::Enter};
    return namedKey(byte, 0, view::Modifier::None);
}

void EscapeDecoder::readString(char byte) {
    const bool isEnd = byte == '\a' || (byte == '\\' && sequence_.ends_with(escapeByte));
    sequence_ = byte;
    if (isEnd) enter(State::Plain);
}

std::optional<TerminalEvent> EscapeDecoder::readPaste(char byte) {
    constexpr std::string_view end = "\x1B[201~";
    // Enough is kept for the reader to see that it is past the limit.
    if (sequence_.size() > (platform::maxFileMiB << 20) + 2 * end.size())
        sequence_.erase(sequence_.size() - end.size(), 1);
    sequence_ += byte;
    if (!sequence_.ends_with(end)) return std::nullopt;
    view::Pasted pasted{sequence_.substr(0, sequence_.size() - end.size())};
    enter(State::Plain);
    return pasted;
}

std::optional<TerminalEvent> EscapeDecoder::readControl(char byte) {
    if (byte >= ' ' && byte <= '?') {
        if (sequence_.size() < 32) sequence_ += byte;
    } else if (byte == '[' && sequence_.empty()) {
        state_ = State::FinalByte;
        sequence_ += byte;
    } else if (byte == 'M' && sequence_.empty()) {
        enter(State::X10Mouse);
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
    enter(State::Plain);
    if (last == escapeByte) enter(State::Escape);
    if (last == '~' && first == 200) enter(State::Paste);

    if (isMouse && (last == 'M' || last == 'm')) return mouseEvent(first, {second - 1, third - 1}, last == 'M');
    if (!isPlain) return std::nullopt;
    if (last == 'O') return TerminalNotification::FocusLost;
    // Where the cursor stood after one glyph on the second row; a first row would be F3 with a modifier.
    if (last == 'R' && first == 2 && second == 3) return TerminalNotification::GlyphsAreWide;
    if (last == 'R') return std::nullopt;
    return namedKey(last, first, modifierNumbered(second));
}

void EscapeDecoder::enter(State state) {
    state_ = state;
    sequence_.clear();
}

}  // namespace minesweeper::console
