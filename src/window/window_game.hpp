#pragma once

#include <optional>

#include "app/app.hpp"
#include "window/input/fingers.hpp"
#include "window/input/gamepads.hpp"
#include "window/input/pointer.hpp"
#include "window/input/typing.hpp"
#include "window/screens/scene.hpp"
#include "window/sound/speaker.hpp"

namespace minesweeper {

[[nodiscard]] Instant ticksNow();

/// The loop: events become commands, the view is drawn, and with nothing to do it sleeps in the event queue.
class WindowGame {
public:
    /// It adds a window's abilities to `host`, and the system's file dialog unless that has one.
    explicit WindowGame(const Launch& launch, const Host& host = {});

    void run();
    /// Takes the events that are waiting, in order, and shows one frame if anything has changed.
    void step();

    /// Nothing while it can sleep until the next event.
    [[nodiscard]] std::optional<Instant> nextWake() const;
    [[nodiscard]] std::optional<Instant> nextPadPoll() const {
        return pads_.nextPoll(SDL_GetKeyboardFocus() != nullptr);
    }

    /// For what does not come as one of SDL's events. The next step shows it.
    void handle(const Command& command);
    void useNewFonts();

    [[nodiscard]] App& app() { return app_; }
    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Scene& scene() const { return *scene_; }

private:
    [[nodiscard]] Host makeHost(Host host);
    /// Until an event comes or something is due.
    void sleep();
    void handleEvent(const SDL_Event& event);
    void handleKey(const SDL_KeyboardEvent& event, Instant when);
    void handleText(const std::string& text, Instant when);
    void handlePointer(const SDL_Event& event, Instant when);
    // These are in window_touch.cpp.
    void handleFinger(const SDL_TouchFingerEvent& event, Instant when);
    void handleGesture(const Gesture& gesture, Instant when);
    void tap(const Tap& tapped, Instant when);
    void drag(const Drag& dragged, Instant when);
    /// Does with a mouse's button what a finger meant.
    void pressFor(SDL_Point pixel, Uint32 type, Uint8 button, Instant when);
    void setByTouch(bool isByTouch);

    void handleWindowEvent(const SDL_WindowEvent& event, Instant when);
    void pauseIfAway(Instant now);
    void fitWindow();
    /// With fixed cells, the window takes its size from the board in play.
    void fitAroundBoard(const BoardView& board);
    /// Lays frames out, and carries out what was done to their widgets, until that is nothing. Gives the last view.
    View layOut(Instant when);
    void draw();
    void switchDevicesOn(Instant now);

    SdlLibrary library_;
    FontLibrary fonts_;
    Speaker speaker_;
    Gamepads pads_;
    App app_;
    Display display_{app_.settings()};
    std::optional<Scene> scene_;
    Pointer pointer_;
    Fingers fingers_;
    /// What the fingers that are down have taken hold of.
    enum class Grip { Board, Page, Handle } grip_ = Grip::Board;
    int cellSizeAtGrip_ = 1;
    Typing typing_;
    bool needsFrame_ = true;
    Instant lastFrame_;
    int lastCue_ = 0;
    /// Sound and pads are started in a quiet moment after the first frame.
    std::optional<Instant> devicesDue_;
    /// Going fullscreen takes the focus away for a moment on some desktops, which is no reason to pause.
    Instant settlesAt_;
    bool hasLostFocus_ = false;
};

}  // namespace minesweeper
