#include <windows.h>

#include <array>
#include <atomic>
#include <utility>

#include "console/terminal_input_win32.hpp"
#include "engine/text.hpp"
#include "platform/win32.hpp"
#include "wording/wrap.hpp"

namespace minesweeper::console {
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

/// The classic console draws with a single font, and none of its fonts has ⚑. Other terminals keep a window of another
/// class in its place.
bool isClassicConsole() {
    std::array<wchar_t, 32> name{};
    GetClassNameW(GetConsoleWindow(), name.data(), static_cast<int>(name.size()));
    return std::wstring_view(name.data()) == L"ConsoleWindowClass";
}

/// Without the bit for intensity.
int colourOf(TerminalColour colour) {
    switch (colour) {
        case TerminalColour::Blue: return FOREGROUND_BLUE;
        case TerminalColour::Green: return FOREGROUND_GREEN;
        case TerminalColour::Red: return FOREGROUND_RED;
        case TerminalColour::Purple: return FOREGROUND_RED | FOREGROUND_BLUE;
        case TerminalColour::Orange: return FOREGROUND_RED | FOREGROUND_GREEN;
        case TerminalColour::Teal: return FOREGROUND_GREEN | FOREGROUND_BLUE;
        case TerminalColour::Grey:
        case TerminalColour::Default: break;
    }
    return 0;
}

/// Draws on a screen buffer of its own, so what was on the console comes back; wide calls leave the code page alone.
class Win32Terminal final : public Terminal {
public:
    Win32Terminal() {
        CONSOLE_SCREEN_BUFFER_INFO found{};
        if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &found)) {
            throwUserError("error.not_a_terminal"_text);
        }
        plain_ = found.wAttributes & 0xFF;
        screen_ = platform::ownHandle(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                                                FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                                                CONSOLE_TEXTMODE_BUFFER, nullptr));
        if (!screen_) throwUserError("error.not_a_terminal"_text);
        SetConsoleMode(screen_.get(), 0);  // No wrapping, so the last column does not scroll.
        if (columnsTakenBy(U"□") == 2) early_.emplace_back(TerminalNotification::GlyphsAreWide);
        padsWideText_ =
            GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr && columnsTakenBy(U"雷") == 1;
        SetConsoleActiveScreenBuffer(screen_.get());
        wakeEvent = wake_.get();
        SetConsoleCtrlHandler(onControl, TRUE);
    }

    ~Win32Terminal() override {
        wakeEvent = nullptr;
        clear();
        gotoxy({0, 0});
        showCursor(true);
        SetConsoleActiveScreenBuffer(GetStdHandle(STD_OUTPUT_HANDLE));
    }

    [[nodiscard]] TerminalPoint size() const override {
        const SMALL_RECT window = info().srWindow;
        return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
    }

    [[nodiscard]] bool showsUnicode() const override { return true; }
    void flush() override {}
    void wake() override { SetEvent(wake_.get()); }

    void gotoxy(TerminalPoint place) override {
        SetConsoleCursorPosition(screen_.get(), {static_cast<SHORT>(place.x), static_cast<SHORT>(place.y)});
    }

    void showCursor(bool isShown) override {
        const CONSOLE_CURSOR_INFO cursor{25, isShown ? TRUE : FALSE};
        SetConsoleCursorInfo(screen_.get(), &cursor);
    }

    void setStyle(Style style) override {
        const int paper = plain_ >> 4;
        const bool isPaperLight = paper == 7 || paper >= 10;
        int colour = colourOf(style.colour);
        if (!isPaperLight || style.colour == TerminalColour::Grey) colour |= FOREGROUND_INTENSITY;
        if (style.colour == TerminalColour::Default) colour = plain_ & 15;
        SetConsoleTextAttribute(screen_.get(),
                                static_cast<WORD>(style.isReversed ? colour << 4 | paper : paper << 4 | colour));
    }

    void write(std::u32string_view text) override {
        std::u32string padded;
        std::size_t owed = 0;
        for (const char32_t character : text) {
            // Wine counts one column for a character that the terminal behind it draws in two, and one for U+200B.
            if (!wording::isWide(character)) padded.append(std::exchange(owed, 0), U'\u200B');
            if (padsWideText_ && wording::isWide(character)) ++owed;
            padded += lacksFlag_ && character == U'⚑' ? U'F' : character;
        }
        padded.append(owed, U'\u200B');
        const std::wstring wide = platform::toWide(toUtf8(padded));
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
        const std::array sources{input_.handle(), wake_.get()};
        if (events.empty())
            WaitForMultipleObjects(2, sources.data(), FALSE, limit ? static_cast<DWORD>(limit->count()) : INFINITE);
        input_.read(events);
        if (isAskedToClose) events.emplace_back(TerminalNotification::Closed);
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

    ConsoleInput input_;
    platform::OwnedHandle screen_;
    platform::OwnedHandle wake_ = platform::ownHandle(CreateEventW(nullptr, FALSE, FALSE, nullptr));
    WORD plain_ = 0;
    bool lacksFlag_ = isClassicConsole();
    bool padsWideText_ = false;
    std::vector<TerminalEvent> early_;
};

}  // namespace

std::unique_ptr<Terminal> openTerminal() { return std::make_unique<Win32Terminal>(); }

}  // namespace minesweeper::console
