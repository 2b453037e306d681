#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "console/escape_decoder.hpp"
#include "engine/text.hpp"
#include "platform/system.hpp"
#include "platform/system_locale.hpp"

namespace minesweeper::console {
namespace {

// The other screen, no wrapping, and reports of the mouse, the focus and pastes; then the same in reverse.
constexpr std::string_view enterModes = "\x1B[?1049h\x1B[?7l\x1B[?1002h\x1B[?1003h\x1B[?1006h\x1B[?1004h\x1B[?2004h";
constexpr std::string_view leaveModes =
    "\x1B[?2004l\x1B[?1004l\x1B[?1006l\x1B[?1003l\x1B[?1002l\x1B[?7h\x1B[0m\x1B[?25h\x1B[?1049l";
constexpr std::string_view askGlyphWidth = "\x1B[2;1H□\x1B[6n";

constexpr std::array reportedSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array fatalSignals{SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGUSR1, SIGUSR2, SIGALRM};

// Signal handlers can reach only what is global.
termios modeAsFound;
std::array<int, 2> wakePipe{-1, -1};

void writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

void giveTerminalBack() {
    writeAll(STDOUT_FILENO, leaveModes);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &modeAsFound);
}

void reportSignal(int number) {
    const int error = errno;
    const auto byte = static_cast<char>(number);
    writeAll(wakePipe[1], {&byte, 1});
    errno = error;
}

void dieCleanly(int number) {
    giveTerminalBack();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

struct InkCodes {
    std::string_view shade;  ///< A middle one of the 256, with a contrast of 3.8 or more on both black and white.
    std::string_view basic;
};

InkCodes codesOf(TerminalColour colour) {
    switch (colour) {
        case TerminalColour::Blue: return {";38;5;32", ";94"};
        case TerminalColour::Green: return {";38;5;28", ";32"};
        case TerminalColour::Red: return {";38;5;160", ";31"};
        case TerminalColour::Purple: return {";38;5;129", ";35"};
        case TerminalColour::Orange: return {";38;5;166", ";33"};
        case TerminalColour::Teal: return {";38;5;30", ";36"};
        case TerminalColour::Grey: return {";38;5;243", ";2"};
        case TerminalColour::Default: break;
    }
    return {};
}

class PosixTerminal final : public Terminal {
public:
    PosixTerminal() {
        const std::string kind = platform::environmentVariable("TERM").value_or("");
        if (kind == "dumb" || !platform::isTerminal(platform::Stream::Output) ||
            tcgetattr(STDIN_FILENO, &modeAsFound) != 0 || pipe(wakePipe.data()) != 0) {
            throwUserError("error.not_a_terminal"_text);
        }
        hasFewColours_ = kind.starts_with("linux") || kind.starts_with("vt") || kind == "ansi";
        for (const int end : wakePipe) fcntl(end, F_SETFL, O_NONBLOCK);
        for (const int number : reportedSignals) std::signal(number, reportSignal);
        for (const int number : fatalSignals) std::signal(number, dieCleanly);
        takeOver();
        if (showsUnicode()) pending_ += askGlyphWidth;
    }

    ~PosixTerminal() override {
        giveTerminalBack();
        for (const int number : fatalSignals) std::signal(number, SIG_DFL);
        for (int& end : wakePipe) close(std::exchange(end, -1));
    }

    [[nodiscard]] TerminalPoint size() const override {
        winsize window{};
        const bool isKnown = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0;
        return isKnown ? TerminalPoint{window.ws_col, window.ws_row} : TerminalPoint{80, 24};
    }

    [[nodiscard]] bool showsUnicode() const override { return platform::terminalShowsUnicode(); }
    void gotoxy(TerminalPoint place) override { pending_ += fmt::format("\x1B[{};{}H", place.y + 1, place.x + 1); }
    void showCursor(bool isShown) override { pending_ += isShown ? "\x1B[?25h" : "\x1B[?25l"; }
    void write(std::u32string_view text) override { pending_ += toUtf8(text); }
    void clear() override { pending_ += "\x1B[0m\x1B[2J"; }
    void flush() override { writeAll(STDOUT_FILENO, std::exchange(pending_, {})); }
    void wake() override { reportSignal(0); }

    void setStyle(Style style) override {
        const InkCodes codes = codesOf(style.colour);
        pending_ += fmt::format("\x1B[0{}{}{}m", style.isBold ? ";1" : "", style.isReversed ? ";7" : "",
                                hasFewColours_ ? codes.basic : codes.shade);
    }

    std::vector<TerminalEvent> wait(std::optional<std::chrono::milliseconds> limit) override {
        using Steady = std::chrono::steady_clock;
        std::vector<TerminalEvent> events;
        const std::optional<std::chrono::milliseconds> timeout = decoder_.timeout();
        if (timeout) limit = std::min(limit.value_or(*timeout), *timeout);
        std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {wakePipe[0], POLLIN, 0}}};
        poll(sources.data(), sources.size(), limit ? static_cast<int>(limit->count()) : -1);

        std::array<char, 4096> bytes;
        if (sources[0].revents != 0) {
            const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
            if (count > 0) decoder_.feed({bytes.data(), static_cast<std::size_t>(count)}, events);
            if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
                events.emplace_back(TerminalNotification::Closed);
            lastInput_ = Steady::now();
        } else if (timeout && Steady::now() - lastInput_ >= *timeout) {
            decoder_.flush(events);
        }
        for (char number = 0; read(wakePipe[0], &number, 1) == 1;) handleSignal(number, events);
        return events;
    }

    void suspend() override {
        giveTerminalBack();
        std::signal(SIGTSTP, SIG_DFL);
        std::raise(SIGTSTP);
        std::signal(SIGTSTP, reportSignal);
        reportSignal(SIGCONT);  // In case no shell was there to stop the game.
    }

private:
    void takeOver() {
        termios mode = modeAsFound;
        mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
        mode.c_lflag |= ISIG | NOFLSH;
        mode.c_iflag &= ~static_cast<tcflag_t>(IXON | ICRNL);
        mode.c_cc[VMIN] = 1;
        mode.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
        pending_ += enterModes;
    }

    void handleSignal(int number, std::vector<TerminalEvent>& events) {
        if (number == SIGCONT) takeOver();
        if (number == SIGCONT || number == SIGWINCH) {
            events.emplace_back(TerminalNotification::Resized);
        } else if (number != 0) {
            events.emplace_back(number == SIGTSTP ? TerminalNotification::Suspend : TerminalNotification::Closed);
        }
    }

    EscapeDecoder decoder_;
    std::chrono::steady_clock::time_point lastInput_;
    std::string pending_;
    bool hasFewColours_ = false;
};

}  // namespace

std::unique_ptr<Terminal> openTerminal() { return std::make_unique<PosixTerminal>(); }

}  // namespace minesweeper::console
