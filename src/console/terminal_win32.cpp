#include <windows.h>

#include <array>
#include <atomic>

#include "console/escape_decoder.hpp"
#include "engine/text.hpp"
#include "platform/win32.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

// A console's control handler can reach only what is global.
std::atomic<bool> isAskedToClose = false;
std::atomic<HANDLE> wakeEvent = nullptr;

BOOL WINAPI onControl(DWORD kind) {
    isAskedToClose = true;
    SetEvent(wakeEvent);
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) Sleep(4000);  // Returning would end the process unsaved.
    return TRUE;
}

std::optional<KeyPress> keyPressIn(const KEY_EVENT_RECORD& event) {
    const auto holds = [&](DWORD keys) { return (event.dwControlKeyState & keys) != 0; };
    const Modifier modifier = holds(LEFT_ALT_PRESSED)                         ? Modifier::Alt
                              : holds(LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED) ? Modifier::Control
                              : holds(SHIFT_PRESSED)                          ? Modifier::Shift
                                                                              : Modifier::None;
    switch (event.wVirtualKeyCode) {
        case VK_UP: return KeyPress{Key::Up, modifier};
        case VK_DOWN: return KeyPress{Key::Down, modifier};
        case VK_LEFT: return KeyPress{Key::Left, modifier};
        case VK_RIGHT: return KeyPress{Key::Right, modifier};
        case VK_TAB: return KeyPress{Key::Tab, modifier};
        case VK_PRIOR: return KeyPress{Key::PageUp};
        case VK_NEXT: return KeyPress{Key::PageDown};
        case VK_F1: return KeyPress{Key::F1};
        case VK_F2: return KeyPress{Key::F2};
        case VK_ESCAPE: return KeyPress{Key::Escape};
        case VK_HOME: return KeyPress{Key::Home};
case VK_END: return KeyPress{Key::End};
case VK_DELETE: return KeyPress{Key::Delete};
        default: return modifier == Modifier::Alt ? std::nullopt : keyPressFor(event.uChar.UnicodeChar);
    }
}

/// Draws on a screen buffer of its own, so what was on the console comes back; wide calls leave the code page alone.
class Win32Terminal final : public Terminal {
public:
    Win32Terminal() {
        CONSOLE_SCREEN_BUFFER_INFO found{};
        if (!GetConsoleMode(input_, &modeAsFound_) ||
            !GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &found)) {
            refuse("error.not_a_terminal"_text);
        }
        plain_ = found.wAttributes & 0xFF;
        screen_ = ownHandle(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                                      nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr));
        if (!screen_) refuse("error.not_a_terminal"_text);
        SetConsoleMode(screen_.get(), 0);  // No wrapping, so the last column does not scroll.
        if (columnsTakenBy(U"□") == 2) early_.emplace_back(TerminalNews::GlyphsAreWide);
        padsWideText_ =
            GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr && columnsTakenBy(U"雷") == 1;
        SetConsoleActiveScreenBuffer(screen_.get());
        SetConsoleMode(input_,
                       ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS);
        wakeEvent = wake_.get();
        SetConsoleCtrlHandler(onControl, TRUE);
    }

    ~Win32Terminal() override {
        wakeEvent = nullptr;
        clear();
        gotoxy({0, 0});
        showCursor(true);
        SetConsoleActiveScreenBuffer(GetStdHandle(STD_OUTPUT_HANDLE));
        SetConsoleMode(input_, modeAsFound_);
    }

    [[nodiscard]] Place size() const override {
        const SMALL_RECT window = info().srWindow;
        return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
    }

    [[nodiscard]] bool showsUnicode() const override { return true; }
    void flush() override {}
    void wake() override { SetEvent(wake_.get()); }

    void gotoxy(Place place) override {
        SetConsoleCursorPosition(screen_.get(), {static_cast<SHORT>(place.x), static_cast<SHORT>(place.y)});
    }

    void showCursor(bool isShown) override {
        const CONSOLE_CURSOR_INFO cursor{25, isShown ? TRUE : FALSE};
        SetConsoleCursorInfo(screen_.get(), &cursor);
    }

    void setStyle(Style style) override {
        constexpr std::array<int, 8> onDark{0, 9, 10, 12, 13, 14, 11, 8};
        constexpr std::array<int, 8> onLight{0, 1, 2, 4, 5, 6, 3, 8};
        const int paper = plain_ >> 4;
        const bool isLight = paper == 7 || paper >= 10;
        const int ink = style.ink == Ink::Default
                            ? plain_ & 15
                            : (isLight ? onLight : onDark).at(static_cast<std::size_t>(style.ink));
        SetConsoleTextAttribute(screen_.get(),
                                static_cast<WORD>(style.isReversed ? ink << 4 | paper : paper << 4 | ink));
    }

    void write(std::u32string_view text) override {
        std::u32string padded;
        std::size_t owed = 0;
        for (const char32_t character : text) {
            // Wine counts one column for a character that the terminal behind it draws in two, and one for U+200B.
            if (!isWide(character)) padded.append(std::exchange(owed, 0), U'\u200B');
            if (padsWideText_ && isWide(character)) ++owed;
            padded += character;
        }
        padded.append(owed, U'\u200B');
        const std::wstring wide = toWide(toUtf8(padded));
        DWORD written = 0;
        WriteConsoleW(screen_.get(), wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
    }

    void clear() override {
        const COORD buffer = info().dwSize;
        DWORD written = 0;
        setStyle({});
        FillConsoleOutputCharacterW(screen_.get(), L' ', buffer.X * buffer.Y, {0, 0}, &written);
        FillConsoleOutputAttribute(screen_.get(), plain_, buffer.X * buffer.Y, {0, 0}, &written);
    }

    std::vector<TerminalEvent> wait(std::optional<std::chrono::milliseconds> limit) override {
        std::vector<TerminalEvent> events = std::exchange(early_, {});
        const std::array sources{input_, wake_.get()};
        if (events.empty())
            WaitForMultipleObjects(2, sources.data(), FALSE, limit ? static_cast<DWORD>(limit->count()) : INFINITE);

        DWORD count = 0;
        std::array<INPUT_RECORD, 256> records;
        const bool isOpen = GetNumberOfConsoleInputEvents(input_, &count) &&
                            (count == 0 || ReadConsoleInputW(input_, records.data(), 256, &count));
        for (DWORD index = 0; isOpen && index < count; ++index) take(records[index], events);
        if (!isOpen || isAskedToClose) events.emplace_back(TerminalNews::Closed);
        return events;
    }

private:
    [[nodiscard]] CONSOLE_SCREEN_BUFFER_INFO info() const {
        CONSOLE_SCREEN_BUFFER_INFO info{};
        GetConsoleScreenBufferInfo(screen_.get(), &info);
        return info;
    }

    int columnsTakenBy(std::u32string_view text) {
        gotoxy({0, 0});
        write(text);
        return info().dwCursorPosition.X;
    }

    void take(const INPUT_RECORD& record, std::vector<TerminalEvent>& events) {
        if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) events.emplace_back(TerminalNews::Resized);
        if (record.EventType == FOCUS_EVENT && !record.Event.FocusEvent.bSetFocus)
            events.emplace_back(TerminalNews::FocusLost);
        if (record.EventType == MOUSE_EVENT) takeMouse(record.Event.MouseEvent, events);
        if (record.EventType != KEY_EVENT || !record.Event.KeyEvent.bKeyDown) return;
        if (const std::optional<KeyPress> press = keyPressIn(record.Event.KeyEvent)) {
            events.insert(events.end(), std::max<WORD>(record.Event.KeyEvent.wRepeatCount, 1), *press);
        }
    }

    /// The console gives the state of the buttons; the game wants what changed.
    void takeMouse(const MOUSE_EVENT_RECORD& event, std::vector<TerminalEvent>& events) {
        if ((event.dwEventFlags & MOUSE_WHEELED) != 0) {
            events.emplace_back(static_cast<LONG>(event.dwButtonState) > 0 ? TerminalNews::WheelUp
                                                                           : TerminalNews::WheelDown);
            return;
        }
        const Place place{event.dwMousePosition.X, event.dwMousePosition.Y};
        const DWORD changed = std::exchange(buttons_, event.dwButtonState) ^ event.dwButtonState;
        const auto report = [&](DWORD button, Mouse press, Mouse release) {
            if ((changed & button) != 0)
                events.emplace_back(MouseReport{(buttons_ & button) != 0 ? press : release, place});
        };
        events.emplace_back(MouseReport{Mouse::Move, place});
        report(FROM_LEFT_1ST_BUTTON_PRESSED, Mouse::LeftPress, Mouse::LeftRelease);
        report(RIGHTMOST_BUTTON_PRESSED, Mouse::RightPress, Mouse::RightRelease);
        report(FROM_LEFT_2ND_BUTTON_PRESSED, Mouse::MiddlePress, Mouse::MiddleRelease);
    }

    HANDLE input_ = GetStdHandle(STD_INPUT_HANDLE);
    OwnedHandle screen_;
    OwnedHandle wake_ = ownHandle(CreateEventW(nullptr, FALSE, FALSE, nullptr));
    DWORD modeAsFound_ = 0;
    DWORD buttons_ = 0;
    WORD plain_ = 0;
    bool padsWideText_ = false;
    std::vector<TerminalEvent> early_;
};

}  // namespace

std::unique_ptr<Terminal> openTerminal() { return std::make_unique<Win32Terminal>(); }

}  // namespace minesweeper
