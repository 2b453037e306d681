#include "console/console_game.hpp"

#include "view/overloaded.hpp"

namespace minesweeper {
namespace {

Host hostOn(Terminal& terminal, ConsoleLook look, Host host) {
    host.wake = [&terminal] { terminal.wake(); };
    host.canShowChinese = [look] { return !look.asciiOnly; };
    return host;
}

}  // namespace

Instant steadyNow() { return std::chrono::floor<Instant::duration>(std::chrono::steady_clock::now()); }

ConsoleGame::ConsoleGame(Terminal& terminal, ConsoleLook look, const Launch& launch, Instant now, Host host)
    : terminal_(&terminal), renderer_(terminal, look), app_(launch, hostOn(terminal, look, std::move(host)), now) {
    step({TerminalNews::Resized}, now);
}

void ConsoleGame::run() {
    while (!app_.isDone()) {
        const std::optional<Instant> wake = app_.nextWake();
        const auto events = terminal_->wait(wake ? std::optional(std::max(*wake - steadyNow(), 0ms)) : std::nullopt);
        step(events, steadyNow());
    }
}

void ConsoleGame::step(const std::vector<TerminalEvent>& events, Instant now) {
    const Overloaded handle{[&](KeyPress press) { app_.handle(press, now); },
                            [&](const Pasted& pasted) { app_.handle(pasted, now); },
                            [&](MouseReport report) { handleMouse(report, now); },
                            [&](TerminalNews news) { handleNews(news, now); }};
    for (const TerminalEvent& event : events) {
        if (!app_.isDone()) std::visit(handle, event);
    }
    app_.advance(now);
    if (!app_.isDone()) show();
}

void ConsoleGame::handleMouse(MouseReport report, Instant now) {
    if (isButtonPress(report.action)) {
        show();  // The click must meet what the keys before it have put up.
        const bool isOnPage = renderer_.isOnPage(report.at) || renderer_.commandAt(report.at);
        const bool isLeftPress = report.action == Mouse::LeftPress || report.action == Mouse::ShiftLeftPress;
        if (isOnPage && !isLeftPress) return;
        pressedOnPage_ = isOnPage ? std::optional(report.at) : std::nullopt;
    }
    if (!pressedOnPage_) {
app_.handle(PointerInput{report.action, Renderer::spotAt(report.at)}, now);
return;
}

    const std::optional<Command> command =
        report.at.y == pressedOnPage_->y ? renderer_.commandAt(report.at) : std::nullopt;
    if (report.action == Mouse::LeftRelease) pressedOnPage_.reset();
    if (command && (!pressedOnPage_ || isSlide(*command))) app_.handle(*command, now);
}

void ConsoleGame::handleNews(TerminalNews news, Instant now) {
    switch (news) {
        case TerminalNews::Resized: app_.handle(renderer_.reset(), now); break;
        case TerminalNews::GlyphsAreWide: renderer_.takeGlyphsAsWide(); break;
        case TerminalNews::WheelUp: app_.handle(Scroll{{0, -2}}, now); break;
        case TerminalNews::WheelDown: app_.handle(Scroll{{0, 2}}, now); break;
        case TerminalNews::FocusLost: app_.handle(Away{}, now); break;
        case TerminalNews::Closed: app_.handle(Quit{}, now); break;
        case TerminalNews::Suspend:
            app_.handle(Away{}, now);
            app_.finishWriting();
            terminal_->suspend();
            break;
    }
}

void ConsoleGame::show() { renderer_.show(app_.view(), app_.settings().plainDigits); }

}  // namespace minesweeper
