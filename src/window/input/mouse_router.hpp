#pragma once

#include <SDL.h>

#include <optional>

#include "view/command.hpp"

namespace minesweeper::window {

class Display;
class Scene;

/// Routes each mouse event to the widgets or to the board. Taps arrive here as mouse events too.
class MouseRouter {
public:
    /// What the loop has to do for an event.
    struct Routed {
        std::optional<view::Command> command;
        bool needsLayOut = false;  ///< ImGui has to see it before the next event.
        bool needsFrame = true;
    };

    [[nodiscard]] Routed route(const SDL_Event& event, const Display& display, const Scene& scene);
    /// Call this when the pointer enters or leaves the window, also if it is the window that has moved.
    void onEnterOrLeave();
    /// Call this for each key that goes down or up, to keep track of Shift and Ctrl.
    void noteKey(const SDL_KeyboardEvent& event) { heldAtLastKey_ = event.keysym.mod; }

private:
    [[nodiscard]] static SDL_Point placeOnDesktop();
    [[nodiscard]] bool isKeyHeld(int modifiers) const;
    [[nodiscard]] Routed routeButton(const SDL_MouseButtonEvent& event, bool isOverGui);
    [[nodiscard]] Routed routeWheel(const SDL_MouseWheelEvent& event);

    view::RoomPoint spot_;
    SDL_Point lastCrossing_ = placeOnDesktop();
    bool isAtRest_ = false;      ///< The next motion is no real move, and must not move the board's cursor.
    Uint32 heldOnBoard_ = 0;     ///< Buttons pressed on the board, which also gets their release.
    bool swapsButtons_ = false;  ///< From a press with Ctrl until all buttons are up, left and right change places.
    Uint16 heldAtLastKey_ = 0;
    bool wasOverGui_ = false;
    SDL_FPoint wheelRemainder_{};  ///< A trackpad scrolls by less than a step at a time.
};

}  // namespace minesweeper::window
