#pragma once

#include <map>
#include <optional>

#include "view/command.hpp"
#include "view/instant.hpp"
#include "window/system/sdl.hpp"

namespace minesweeper {

/// Every pad that is plugged in, at any time. A held direction repeats, as a key does.
class Gamepads {
public:
    /// Looking for pads is slow, so it is best left until after the first frame.
    void switchOn(Instant now);

    /// Pads cannot wake the loop, and have to be asked. What they say goes into SDL's queue.
    void poll(Instant now);
    /// Soon while a pad is in use, later while it lies still, and seldom while there is none or the game is not in
    /// front.
    [[nodiscard]] std::optional<Instant> nextPoll(bool hasFocus) const;

    [[nodiscard]] std::optional<Command> commandFor(const SDL_Event& event, Instant when);
    [[nodiscard]] std::optional<Command> repeat(Instant now);
    [[nodiscard]] std::optional<Instant> nextRepeat() const { return held_ ? std::optional(repeatsAt_) : std::nullopt; }

private:
    enum class Tilt { None, Back, Forward };

    [[nodiscard]] std::optional<Command> press(PadButton button, Instant when);
    [[nodiscard]] std::optional<Command> moveAxis(const SDL_ControllerAxisEvent& event, Instant when);
    [[nodiscard]] Modifier modifier() const;
    [[nodiscard]] Tilt tiltOf(Uint8 axis) const;

    std::map<SDL_JoystickID, Owned<SDL_GameController>> pads_;
    std::map<Uint8, Tilt> tilts_;  ///< By axis. Back is left or up; a pulled trigger is forward.
    std::optional<PadButton> held_;
    Instant repeatsAt_;
    std::optional<Instant> lastPoll_;
    Instant inUseUntil_;
};

}  // namespace minesweeper
