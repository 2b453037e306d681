#include "console/console_game.hpp"

#include "engine/text.hpp"
#include "view/overloaded.hpp"

namespace minesweeper::console {
namespace {

/// How far the mouse may stray between the halves of a double click.
constexpr view::ScreenPoint mouseReach{3, 1};

view::Host hostOn(Terminal& terminal, ConsoleOptions options, view::Host host) {
    host.wake = [&terminal] { terminal.wake(); };
    host.canShow = [options](std::string_view letters) { return !options.asciiOnly || isAscii(letters); };
    return host;
}

bool isPointerMotion(const TerminalEvent& event) {
    const auto* const report = std::get_if<MouseReport>(&event);
    return report != nullptr && report->action == replay::MouseAction::Move;
}

}  // namespace

ConsoleGame::ConsoleGame(Terminal& terminal, ConsoleOptions options, const program::LaunchOptions& launch,
                         view::Instant now, view::Host host)
    : terminal_(&terminal),
      renderer_(terminal, options),
      app_(launch, hostOn(terminal, options, std::move(host)), now) {
    step({TerminalNotification::Resized}, now);
}

void ConsoleGame::run() {
    while (!app_.isDone()) {
        const std::optional<view::Instant> wake = view::earlier(app_.nextWake(), keyRepeats_.nextWake());
        const auto events =
            terminal_->wait(wake ? std::optional(std::max(*wake - view::steadyNow(), 0ms)) : std::nullopt);
        step(events, view::steadyNow());
    }
}

void ConsoleGame::step(const std::vector<TerminalEvent>& events, view::Instant now) {
    const view::Overloaded handle{[&](view::KeyPress press) { handleKey(press, now); },
                                  [&](DigitWithEscape keys) { handleDigitWithEscape(keys.digit, now); },
                                  [&](const view::Pasted& pasted) { app_.handle(pasted, now); },
                                  [&](MouseReport report) { handleMouse(report, now); },
                                  [&](TerminalNotification notification) { handleNotification(notification, now); }};
    for (const TerminalEvent& event : events) {
        if (!std::holds_alternative<view::KeyPress>(event) && !isPointerMotion(event)) releaseWaitingKey(now);
        if (!app_.isDone()) std::visit(handle, event);
    }
    if (const std::optional<view::Instant> due = keyRepeats_.nextWake(); due && *due <= now) releaseWaitingKey(now);
    app_.advance(now);
    if (!app_.isDone()) show(now);
}

void ConsoleGame::handleKey(view::KeyPress press, view::Instant now) {
    pressGuard_.forget();
    if (mayConfirm(press)) {
        for (const view::KeyPress due : keyRepeats_.press(press, now)) app_.handle(due, now);
    } else {
        releaseWaitingKey(now);
        app_.handle(press, now);
    }
}

// Only these are worth the wait. Moves must never be late.
bool ConsoleGame::mayConfirm(view::KeyPress press) {
    const std::optional<view::Action> action = app_.settings().keys.actionFor(press, view::KeyUse::Board);
    if (press.key == view::Key::Enter) {
        const std::optional<view::Page> page = app_.view().page;
        if (page) return page->focused<view::TextField>() != nullptr;  // A second Enter replaces a file of that name.
    }
    return action == view::Action::NewGame || action == view::Action::Hint || action == view::Action::Explain ||
           action == view::Action::Odds || action == view::Action::Undo;
}

void ConsoleGame::releaseWaitingKey(view::Instant now) {
    if (const std::optional<view::KeyPress> press = keyRepeats_.release()) app_.handle(*press, now);
}

// Alt with a digit is often meant for the terminal's tabs, so it must not give up a game without asking.
void ConsoleGame::handleDigitWithEscape(view::Key digit, view::Instant now) {
    app_.handle(view::KeyPress{view::Key::Escape}, now);
    const view::View view = app_.view();
    const bool isInMenu = view.page && view.page->placement == view::Placement::Overlay;
    const char character = view::characterOf(digit).value_or('0');
    const bool namesPreset = character >= '1' && character - '1' < std::ssize(presets);
    if (isInMenu && namesPreset && view.board.status() == Status::Playing) {
        app_.handle(view::FocusLost{"confirm.preset"_text}, now);
    } else {
        app_.handle(view::KeyPress{digit}, now);
    }
}

void ConsoleGame::handleMouse(MouseReport report, view::Instant now) {
    if (replay::isButtonPress(report.action)) {
        show(now);  // The click must meet what the keys before it have put up.
        isPressIgnored_ = !pressGuard_.admit(app_.view(), {report.at.x, report.at.y}, mouseReach, now);
        if (isPressIgnored_) return;
        const bool isOnPage = renderer_.covers(report.at) || renderer_.commandAt(report.at);
        const bool isLeftPress =
            report.action == replay::MouseAction::LeftPress || report.action == replay::MouseAction::ShiftLeftPress;
        if (isOnPage && !isLeftPress) return;
        pressedOnPage_ = isOnPage ? std::optional(report.at) : std::nullopt;
    }
    if (isPressIgnored_ && replay::isButtonRelease(report.action)) return;
    if (!pressedOnPage_) {
        app_.handle(view::PointerInput{actionOnBoard(report), Renderer::toBoardPoint(report.at)}, now);
        return;
    }

    const bool isOnSameControl = report.at.y == pressedOnPage_->y && !pressGuard_.hasTargetChanged();
    const std::optional<view::Command> command = isOnSameControl ? renderer_.commandAt(report.at) : std::nullopt;
    if (report.action == replay::MouseAction::LeftRelease) pressedOnPage_.reset();
    if (command && (!pressedOnPage_ || isSlide(*command))) app_.handle(*command, now);
}

replay::MouseAction ConsoleGame::actionOnBoard(MouseReport report) {
    if (report.action == replay::MouseAction::LeftPress || report.action == replay::MouseAction::ShiftLeftPress) {
        leftActsAsRight_ = report.withControl;
        if (leftActsAsRight_) return replay::MouseAction::RightPress;
    }
    if (report.action == replay::MouseAction::LeftRelease && leftActsAsRight_) return replay::MouseAction::RightRelease;
    return report.action;
}

void ConsoleGame::handleNotification(TerminalNotification notification, view::Instant now) {
    switch (notification) {
        case TerminalNotification::Resized: app_.handle(renderer_.reset(), now); break;
        case TerminalNotification::GlyphsAreWide: renderer_.useWideGlyphs(); break;
        case TerminalNotification::WheelUp:
        case TerminalNotification::WheelDown:
            pressGuard_.forget();
            app_.handle(view::Scroll{{0, notification == TerminalNotification::WheelUp ? -2 : 2}}, now);
            break;
        case TerminalNotification::FocusLost: app_.handle(view::FocusLost{}, now); break;
        case TerminalNotification::Closed: app_.handle(view::Quit{}, now); break;
        case TerminalNotification::Suspend:
            app_.handle(view::FocusLost{}, now);
            app_.finishWriting();
            terminal_->suspend();
            break;
    }
}

view::Hit ConsoleGame::hitAt(view::ScreenPoint point) const {
    const TerminalPoint place{point.x, point.y};
    return {renderer_.commandAt(place), renderer_.covers(place)};
}

void ConsoleGame::show(view::Instant now) {
    const view::View view = app_.view();
    renderer_.show(view, app_.settings());
    pressGuard_.follow(view, now);
}

}  // namespace minesweeper::console
