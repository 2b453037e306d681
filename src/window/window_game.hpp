#pragma once

#include <optional>

#include "app/app.hpp"
#include "window/input/pointer.hpp"
#include "window/scene.hpp"

namespace minesweeper {

/// The loop: events become commands, the view is drawn, and with nothing to do it sleeps in the event queue.
class WindowGame {
public:
    explicit WindowGame(const Launch& launch);

    void run();
    /// Takes the events that are waiting, in order, and shows one frame if anything has changed.
    void step();

    [[nodiscard]] App& app() { return app_; }
    [[nodiscard]] const Display& display() const { return display_; }
    [[nodiscard]] const Scene& scene() const { return *scene_; }

private:
    [[nodiscard]] Host makeHost();
    [[nodiscard]] std::optional<Instant> nextWake() const;
    void take(const SDL_Event& event);
    void takePointer(const SDL_Event& event, Instant when);
    void takeWindowEvent(const SDL_WindowEvent& event, Instant when);
    void pauseIfAway(Instant now);
    void fitWindow();
    void draw();

    SdlLibrary library_;
    FontLibrary fonts_;
    App app_;
    Display display_{app_.settings()};
    std::optional<Scene> scene_;
    Pointer pointer_;
    bool needsFrame_ = true;
    /// Going fullscreen takes the focus away for a moment on some desktops, which is no reason to pause.
    Instant settlesAt_;
    bool hasLostFocus_ = false;
};

}  // namespace minesweeper
