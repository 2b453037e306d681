#include "console/terminal_input_win32.hpp"

#include <algorithm>

#include "console/escape_decoder.hpp"
#include "console/paste_detection.hpp"
#include "engine/text.hpp"
#include "platform/win32.hpp"

namespace minesweeper::console {
namespace {

constexpr wchar_t controlC = 3;
constexpr wchar_t controlV = 22;

view::Modifier modifierIn(DWORD state) {
    if ((state & LEFT_ALT_PRESSED) != 0) return view::Modifier::Alt;
    if ((state & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0) return view::Modifier::Control;
    return (state & SHIFT_PRESSED) != 0 ? view::Modifier::Shift : view::Modifier::None;
}

std::optional<view::KeyPress> keyPressIn(const KEY_EVENT_RECORD& event) {
    const view::Modifier modifier = modifierIn(event.dwControlKeyState);
    if (event.wVirtualKeyCode >= VK_F1 && event.wVirtualKeyCode <= VK_F12) {
        return view::KeyPress{view::functionKey(event.wVirtualKeyCode - VK_F1 + 1)};
    }
    switch (event.wVirtualKeyCode) {
        case VK_UP: return view::KeyPress{view::Key::Up, modifier};
        case VK_DOWN: return view::KeyPress{view::Key::Down, modifier};
        case VK_LEFT: return view::KeyPress{view::Key::Left, modifier};
        case VK_RIGHT: return view::KeyPress{view::Key::Right, modifier};
        case VK_TAB: return view::KeyPress{view::Key::Tab, modifier};
        case VK_PRIOR: return view::KeyPress{view::Key::PageUp};
        case VK_NEXT: return view::KeyPress{view::Key::PageDown};
        case VK_INSERT: return view::KeyPress{view::Key::Insert};
        case VK_ESCAPE: return view::KeyPress{view::Key::Escape};
        case VK_HOME: return view::KeyPress{view::Key::Home};
        case VK_END: return view::KeyPress{view::Key::End};
        case VK_DELETE: return view::KeyPress{view::Key::Delete};
        default: return modifier == view::Modifier::Alt ? std::nullopt : keyPressFor(event.uChar.UnicodeChar);
    }
}

std::string textOnClipboard() {
    if (!OpenClipboard(nullptr)) return {};
    std::wstring text;
    const HANDLE memory = GetClipboardData(CF_UNICODETEXT);
    if (const auto* const start = static_cast<const wchar_t*>(memory != nullptr ? GlobalLock(memory) : nullptr)) {
        text.assign(start, std::find(start, start + GlobalSize(memory) / sizeof(wchar_t), L'\0'));
        GlobalUnlock(memory);
    }
    CloseClipboard();
    return platform::fromWide(text);
}

/// Without processed input, the console leaves its own shortcuts for quitting and pasting to the program.
void addKey(const KEY_EVENT_RECORD& event, std::vector<TerminalEvent>& events) {
    if (!event.bKeyDown) return;
    const view::Modifier modifier = modifierIn(event.dwControlKeyState);
    const wchar_t character = event.uChar.UnicodeChar;
    if (character == controlC || (modifier == view::Modifier::Alt && event.wVirtualKeyCode == VK_F4)) {
        events.emplace_back(TerminalNotification::Closed);
    } else if (character == controlV || (modifier == view::Modifier::Shift && event.wVirtualKeyCode == VK_INSERT)) {
        events.emplace_back(view::Pasted{textOnClipboard()});
    } else if (const std::optional<view::KeyPress> press = keyPressIn(event)) {
        events.insert(events.end(), std::max<WORD>(event.wRepeatCount, 1), *press);
    }
}

std::string textIn(const std::vector<INPUT_RECORD>& records) {
    std::wstring text;
    for (const INPUT_RECORD& record : records) {
        if (record.EventType != KEY_EVENT) continue;
        const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        // A character that is not on the keyboard is pasted as Alt with its number, and comes as Alt goes up.
        const bool writes = key.bKeyDown || key.wVirtualKeyCode == VK_MENU;
        if (writes && key.uChar.UnicodeChar != 0)
            text.append(std::max<WORD>(key.wRepeatCount, 1), key.uChar.UnicodeChar);
    }
    return platform::fromWide(text);
}

}  // namespace

ConsoleInput::ConsoleInput() {
    if (!GetConsoleMode(handle_, &originalMode_)) throwUserError("error.not_a_terminal"_text);
    // With ENABLE_PROCESSED_INPUT, the classic console would keep Shift and Ctrl with the arrows to select and scroll.
    SetConsoleMode(handle_, ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS);
}

ConsoleInput::~ConsoleInput() { SetConsoleMode(handle_, originalMode_); }

void ConsoleInput::read(std::vector<TerminalEvent>& events) {
    std::vector<INPUT_RECORD> records;
    bool isOpen = readRecords(records);
    const bool isPaste = looksPasted(decodeUtf8(textIn(records)));
    if (isPaste) {
        constexpr DWORD longestPauseInPaste = 100;  // Milliseconds. A long paste comes in pieces.
        while (isOpen && WaitForSingleObject(handle_, longestPauseInPaste) == WAIT_OBJECT_0) {
            const std::size_t before = records.size();
            isOpen = readRecords(records);
            if (records.size() == before) break;
        }
        events.emplace_back(view::Pasted{textIn(records)});
    }
    for (const INPUT_RECORD& record : records) {
        if (record.EventType == KEY_EVENT && !isPaste) addKey(record.Event.KeyEvent, events);
        if (record.EventType == MOUSE_EVENT) addMouse(record.Event.MouseEvent, events);
        if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) events.emplace_back(TerminalNotification::Resized);
        if (record.EventType == FOCUS_EVENT && !record.Event.FocusEvent.bSetFocus)
            events.emplace_back(TerminalNotification::FocusLost);
    }
    if (!isOpen) events.emplace_back(TerminalNotification::Closed);
}

bool ConsoleInput::readRecords(std::vector<INPUT_RECORD>& records) const {
    DWORD count = 0;
    if (!GetNumberOfConsoleInputEvents(handle_, &count)) return false;
    if (count == 0) return true;
    count = std::min<DWORD>(count, 1024);  // Older consoles cannot give much more at once.
    const std::size_t before = records.size();
    records.resize(before + count);
    const bool isRead = ReadConsoleInputW(handle_, &records[before], count, &count);
    records.resize(isRead ? before + count : before);
    return isRead;
}

// The console gives the state of the buttons; the game wants what changed.
void ConsoleInput::addMouse(const MOUSE_EVENT_RECORD& event, std::vector<TerminalEvent>& events) {
    if ((event.dwEventFlags & MOUSE_WHEELED) != 0) {
        events.emplace_back(static_cast<LONG>(event.dwButtonState) > 0 ? TerminalNotification::WheelUp
                                                                       : TerminalNotification::WheelDown);
        return;
    }
    const TerminalPoint place{event.dwMousePosition.X, event.dwMousePosition.Y};
    const view::Modifier modifier = modifierIn(event.dwControlKeyState);
    const DWORD changed = buttons_ ^ event.dwButtonState;
    buttons_ = event.dwButtonState;
    const auto report = [&](DWORD button, replay::MouseAction press, replay::MouseAction release) {
        if ((changed & button) == 0) return;
        events.emplace_back(
            MouseReport{(buttons_ & button) != 0 ? press : release, place, modifier == view::Modifier::Control});
    };
    events.emplace_back(MouseReport{replay::MouseAction::Move, place});
    report(FROM_LEFT_1ST_BUTTON_PRESSED,
           modifier == view::Modifier::Shift ? replay::MouseAction::ShiftLeftPress : replay::MouseAction::LeftPress,
           replay::MouseAction::LeftRelease);
    report(RIGHTMOST_BUTTON_PRESSED, replay::MouseAction::RightPress, replay::MouseAction::RightRelease);
    report(FROM_LEFT_2ND_BUTTON_PRESSED, replay::MouseAction::MiddlePress, replay::MouseAction::MiddleRelease);
}

}  // namespace minesweeper::console
