#pragma once

#include <vector>

#include "app/app.hpp"
#include "console/key_repeat_detector.hpp"
#include "console/renderer.hpp"
#include "view/press_guard.hpp"

namespace minesweeper::console {

/// The console's main loop: it turns terminal events into commands, writes the view, and sleeps until more is due.
class ConsoleGame {
public:
    /// Starts the app and shows its first screen. It fills in the `wake` and `canShow` of `host` itself.
    ConsoleGame(Terminal& terminal, ConsoleOptions options, const program::LaunchOptions& launch, view::Instant now,
                view::Host host = {});

    /// Plays until the player quits.
    void run();
    /// Handles the events in order, and then shows the view.
    void step(const std::vector<TerminalEvent>& events, view::Instant now);

    [[nodiscard]] app::App& app() { return app_; }
    [[nodiscard]] const Renderer& renderer() const { return renderer_; }

private:
    void handleKey(view::KeyPress press, view::Instant now);
    /// Whether a second press of this key confirms something, so that auto-repeat must not count as one.
    [[nodiscard]] bool mayConfirm(view::KeyPress press);
    void releaseWaitingKey(view::Instant now);
    void handleDigitWithEscape(view::Key digit, view::Instant now);
    void handleMouse(MouseReport report, view::Instant now);
    [[nodiscard]] replay::MouseAction actionOnBoard(MouseReport report);
    void handleNotification(TerminalNotification notification, view::Instant now);
    [[nodiscard]] view::Hit hitAt(view::ScreenPoint point) const;
    void show(view::Instant now);

    Terminal* terminal_;
    Renderer renderer_;
    app::App app_;
    /// Where the left button went down, if that was not on the board.
    std::optional<TerminalPoint> pressedOnPage_;
    view::PressGuard pressGuard_{[this](view::ScreenPoint point) { return hitAt(point); }};
    bool isPressIgnored_ = false;   ///< The guard has refused the last press, so its release does nothing either.
    bool leftActsAsRight_ = false;  ///< It went down with Ctrl held.
    KeyRepeatDetector keyRepeats_;
};

}  // namespace minesweeper::console
