#pragma once

#include <map>
#include <optional>

#include "view/command.hpp"
#include "view/instant.hpp"
#include "window/system/sdl.hpp"

namespace minesweeper::window {

/// Turns the input of all gamepads into commands. They may be plugged in at any time, and a held direction repeats.
class Gamepads {
public:
    /// Starts SDL's gamepad support. That is slow, so call it after the first frame.
    void initialise(view::Instant now);

    [[nodiscard]] bool hasAny() const { return !pads_.empty(); }

    /// Reads the pads, which cannot wake the loop themselves. Their events go into SDL's queue.
    void poll(view::Instant now);
    /// Returns when to poll next: soon while a pad is in use, later while it is idle, and seldom while there is none or
    /// the window lacks the focus.
    [[nodiscard]] std::optional<view::Instant> nextPoll(bool hasFocus) const;

    [[nodiscard]] std::optional<view::Command> commandFor(const SDL_Event& event, view::Instant when);
    /// Returns the held direction again, if its repeat is due.
    [[nodiscard]] std::optional<view::Command> repeat(view::Instant now);
    [[nodiscard]] std::optional<view::Instant> nextRepeat() const {
        return held_ ? std::optional(repeatsAt_) : std::nullopt;
    }

private:
    enum class Tilt { None, Back, Forward };

    [[nodiscard]] std::optional<view::Command> press(view::PadButton button, view::Instant when);
    [[nodiscard]] std::optional<view::Command> moveAxis(const SDL_ControllerAxisEvent& event, view::Instant when);
    [[nodiscard]] view::Modifier modifier() const;
    [[nodiscard]] Tilt tiltOf(Uint8 axis) const;

    std::map<SDL_JoystickID, SdlPtr<SDL_GameController>> pads_;
    std::map<Uint8, Tilt> tilts_;  ///< By axis. Back is left or up; a pulled trigger is forward.
    std::optional<view::PadButton> held_;
    view::Instant repeatsAt_;
    std::optional<view::Instant> lastPoll_;
    view::Instant inUseUntil_;
};

}  // namespace minesweeper::window
