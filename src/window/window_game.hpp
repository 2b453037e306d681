#pragma once

#include <optional>

#include "app/app.hpp"
#include "window/input/gamepads.hpp"
#include "window/input/pointer.hpp"
#include "window/input/typing.hpp"
#include "window/screens/scene.hpp"
#include "window/sound/speaker.hpp"

namespace minesweeper {

/// The loop: events become commands, the view is drawn, and with nothing to do it sleeps in the event queue.
class WindowGame {
public:
    /// Of `host`, only the sources of dates and seeds are kept, and its file dialog if it has one.
    explicit WindowGame(const Launch& launch, const Host& host = {});

    void run();
    /// Takes the events that are waiting, in order, and shows one frame if anything has changed.
    void step();

    /// Nothing while it can sleep until the next event.
    [[nodiscard]] std::optional<Instant> nextWake() const;

    [[nodiscard]] App& app() { return app_; }
    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Scene& scene() const { return *scene_; }

private:
    [[nodiscard]] Host makeHost(const Host& sources);
    /// Until an event comes or something is due.
    void sleep();
    void handleEvent(const SDL_Event& event);
    void handleKey(const SDL_KeyboardEvent& event, Instant when);
    void handleText(const std::string& text, Instant when);
    void handlePointer(const SDL_Event& event, Instant when);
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
