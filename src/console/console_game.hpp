#pragma once

#include <vector>

#include "app/app.hpp"
#include "console/key_repeat_detector.hpp"
#include "console/renderer.hpp"

namespace minesweeper {

/// The console's main loop: it turns terminal events into commands, writes the view, and sleeps until more is due.
class ConsoleGame {
public:
    /// Starts the app and shows its first screen. It fills in the `wake` and `canShow` of `host` itself.
    ConsoleGame(Terminal& terminal, ConsoleOptions options, const LaunchOptions& launch, Instant now, Host host = {});

    /// Plays until the player quits.
    void run();
    /// Handles the events in order, and then shows the view.
    void step(const std::vector<TerminalEvent>& events, Instant now);

    [[nodiscard]] App& app() { return app_; }
    [[nodiscard]] const Renderer& renderer() const { return renderer_; }

private:
    void handleKey(KeyPress press, Instant now);
    /// Whether a second press of this key confirms something, so that auto-repeat must not count as one.
    [[nodiscard]] bool mayConfirm(KeyPress press);
    void releaseWaitingKey(Instant now);
    void handleDigitWithEscape(Key digit, Instant now);
    void handleMouse(MouseReport report, Instant now);
    [[nodiscard]] MouseAction actionOnBoard(MouseReport report);
    void handleNotification(TerminalNotification notification, Instant now);
    void show();

    Terminal* terminal_;
    Renderer renderer_;
    App app_;
    /// Where the left button went down, if that was not on the board.
    std::optional<TerminalPoint> pressedOnPage_;
    bool leftActsAsRight_ = false;  ///< It went down with Ctrl held.
    KeyRepeatDetector keyRepeats_;
};

}  // namespace minesweeper
