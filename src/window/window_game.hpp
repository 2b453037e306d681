#pragma once

#include <optional>

#include "app/app.hpp"
#include "view/press_guard.hpp"
#include "window/input/gamepads.hpp"
#include "window/input/gesture_recogniser.hpp"
#include "window/input/mouse_router.hpp"
#include "window/input/text_input.hpp"
#include "window/screens/scene.hpp"
#include "window/sound/sound_player.hpp"

namespace minesweeper::window {

/// The window's main loop: it turns SDL's events into commands, draws the view, and sleeps while nothing is due.
class WindowGame {
public:
    /// Opens the window and draws the first frame. It adds the window's abilities to `host`, and the system's file
    /// dialog unless `host` has one.
    explicit WindowGame(const program::LaunchOptions& launch, const view::Host& host = {});

    /// Plays until the player quits.
    void run();
    /// Handles the waiting events in order, and shows one frame if anything has changed.
    void step();

    /// Returns when the next step is due, or nothing if only an event can bring one.
    [[nodiscard]] std::optional<view::Instant> nextWake() const;
    [[nodiscard]] std::optional<view::Instant> nextPadPoll() const {
        return pads_.nextPoll(SDL_GetKeyboardFocus() != nullptr);
    }

    /// Handles a command that does not come from an SDL event. The next step shows the result.
    void handle(const view::Command& command);
    /// Draws all text again, after a font has been downloaded.
    void useNewFonts();
    /// Closes the screen that covers the game in play.
    void goBack() {
        app_.goBack();
        needsFrame_ = true;
    }

    /// Reads the game's clock. It is not SDL's, which in a browser follows the system's time.
    [[nodiscard]] view::Instant currentTime() const { return view::steadyNow() + clockOffset_; }
    /// Moves the game's clock forward, so that a test need not wait.
    void advanceClock(std::chrono::milliseconds time) { clockOffset_ += time; }

    /// Whether the page has only just changed, so that a press near the last one would be ignored.
    [[nodiscard]] bool isGuardingPresses() const { return pressGuard_.isGuarding(currentTime()); }

    [[nodiscard]] app::App& app() { return app_; }
    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Scene& scene() const { return *scene_; }

private:
    [[nodiscard]] view::Host makeHost(view::Host host);
    /// Blocks until an event comes or a step is due, and polls the gamepads meanwhile.
    void sleep();
    [[nodiscard]] view::Instant timeOf(const SDL_Event& event) const;
    void handleEvent(const SDL_Event& event);
    void handleKey(const SDL_KeyboardEvent& event, view::Instant when);
    void handleText(const std::string& text, view::Instant when);
    /// Returns whether a press that begins at `pixel` counts. Up to `reach` units from the last one is near.
    [[nodiscard]] bool admitPress(SDL_Point pixel, double reach, view::Instant when);
    [[nodiscard]] view::Hit hitAt(view::ScreenPoint point) const;
    void handlePointer(const SDL_Event& event, view::Instant when);
    // These are in window_touch.cpp.
    void handleFinger(const SDL_TouchFingerEvent& event, view::Instant when);
    void handleGesture(const Gesture& gesture, view::Instant when);
    void tap(const Tap& tapped, view::Instant when);
    void drag(const Drag& dragged, view::Instant when);
    /// Sends the mouse button event that a gesture stands for.
    void sendMouseButton(SDL_Point pixel, Uint32 type, Uint8 button, view::Instant when);
    void setByTouch(bool isByTouch);

    void handleWindowEvent(const SDL_WindowEvent& event, view::Instant when);
    void pauseIfAway(view::Instant now);
    void fitWindow();
    /// Sizes the window to the board, if the cell size is fixed.
    void fitAroundBoard(const view::BoardView& board);
    /// Lays out frames and handles their widgets' commands, until there is none. Returns the last view.
    view::View layOut(view::Instant when);
    void draw();
    void initialiseDevices(view::Instant now);

    std::chrono::milliseconds clockOffset_{};
    SdlLibrary library_;
    FontLibrary fonts_;
    SoundPlayer soundPlayer_;
    Gamepads pads_;
    app::App app_;
    Display display_{app_.settings()};
    std::optional<Scene> scene_;
    MouseRouter mouseRouter_;
    view::PressGuard pressGuard_{[this](view::ScreenPoint point) { return hitAt(point); }};
    GestureRecogniser gestures_;
    bool isTouchIgnored_ = false;  ///< The guard has refused it. It can still drag, but not tap or hold.
    /// What the current touch drags. A handle is a slider or a scroll bar.
    enum class DragTarget { Board, Page, Handle } dragTarget_ = DragTarget::Board;
    int cellSizeAtPinchStart_ = 1;
    TextInput textInput_;
    bool needsFrame_ = true;
    view::Instant lastFrame_;
    int lastCue_ = 0;
    bool showsCursor_ = false;  ///< From the first key or pad button that works on a board, until a touch.
    /// Sound and pads are started in a quiet moment after the first frame.
    std::optional<view::Instant> devicesDue_;
    /// Going fullscreen takes the focus away for a moment on some desktops, which is no reason to pause.
    view::Instant ignoresFocusLossUntil_;
    bool hasLostFocus_ = false;
};

}  // namespace minesweeper::window
