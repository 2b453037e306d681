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
    static void switchOn() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

    [[nodiscard]] std::optional<Command> take(const SDL_Event& event, Instant when);
    [[nodiscard]] std::optional<Command> repeat(Instant now);
    [[nodiscard]] std::optional<Instant> nextRepeat() const { return held_ ? std::optional(repeatsAt_) : std::nullopt; }

private:
    [[nodiscard]] std::optional<Command> press(PadButton button, Instant when);
    [[nodiscard]] std::optional<Command> takeAxis(const SDL_ControllerAxisEvent& event, Instant when);

    std::map<SDL_JoystickID, Owned<SDL_GameController>> pads_;
    std::map<Uint8, int> tilts_;  ///< By axis: -1, 0 or 1.
    std::optional<PadButton> held_;
    Instant repeatsAt_;
    Modifier modifier_ = Modifier::None;
};

}  // namespace minesweeper
