#pragma once

#include <optional>

#include "window/screens/scene.hpp"

namespace minesweeper {

/// Sends each mouse event to the interface or to the board. A touch arrives as the mouse.
class Pointer {
public:
    struct Routed {
        std::optional<Command> command;
        bool needsLayOut = false;  ///< ImGui has to see it before the next event.
        bool needsFrame = true;
    };

    [[nodiscard]] Routed route(const SDL_Event& event, const Display& display, const Scene& scene);
    /// The pointer has come into the window or left it, or the window has done so to a pointer at rest.
    void crossEdge();
    /// Each key that goes down or up, for Shift and Ctrl.
    void noteKey(const SDL_KeyboardEvent& event) { heldAtLastKey_ = event.keysym.mod; }

private:
    [[nodiscard]] static SDL_Point placeOnDesktop();
    [[nodiscard]] bool isKeyHeld(int modifiers) const;
    [[nodiscard]] Routed routeButton(const SDL_MouseButtonEvent& event, bool isOverInterface);
    [[nodiscard]] Routed routeWheel(const SDL_MouseWheelEvent& event);

    RoomPoint spot_;
    SDL_Point lastCrossing_ = placeOnDesktop();
    bool isAtRest_ = false;      ///< The next motion only tells where it lies, and must leave the cursor alone.
    Uint32 heldOnBoard_ = 0;     ///< Their release is the board's too, wherever it comes.
    bool swapsButtons_ = false;  ///< From a press with Ctrl until all buttons are up, left and right change places.
    Uint16 heldAtLastKey_ = 0;
    bool wasOverInterface_ = false;
    SDL_FPoint wheelRest_{};  ///< A trackpad scrolls by less than a step at a time.
};

}  // namespace minesweeper
