#include "window/input/gamepads.hpp"

namespace minesweeper {
namespace {

std::optional<PadButton> padButtonOf(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::Up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::Down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::Left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::Right;
        case SDL_CONTROLLER_BUTTON_A: return PadButton::South;
        case SDL_CONTROLLER_BUTTON_B: return PadButton::East;
        case SDL_CONTROLLER_BUTTON_X: return PadButton::West;
        case SDL_CONTROLLER_BUTTON_Y: return PadButton::North;
        case SDL_CONTROLLER_BUTTON_START: return PadButton::Start;
        case SDL_CONTROLLER_BUTTON_BACK: return PadButton::Select;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::LeftShoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::RightShoulder;
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::LeftStick;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Command> Gamepads::take(const SDL_Event& event, Instant when) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            tilts_.clear();
            held_.reset();
            modifier_ = Modifier::None;
            return Away{"notice.pad_gone"_text};
        case SDL_CONTROLLERBUTTONDOWN:
            if (const std::optional<PadButton> button = padButtonOf(event.cbutton.button)) return press(*button, when);
            break;
        case SDL_CONTROLLERBUTTONUP:
            if (held_ == padButtonOf(event.cbutton.button)) held_.reset();
            break;
        case SDL_CONTROLLERAXISMOTION: return takeAxis(event.caxis, when);
        default: break;
    }
    return std::nullopt;
}

std::optional<Command> Gamepads::repeat(Instant now) {
    if (!held_ || now < repeatsAt_) return std::nullopt;
    repeatsAt_ = now + 70ms;
    return PadPress{*held_, modifier_, true};
}

std::optional<Command> Gamepads::press(PadButton button, Instant when) {
    if (button <= PadButton::Right) {
        held_ = button;
        repeatsAt_ = when + 300ms;
    }
    return PadPress{button, modifier_};
}

std::optional<Command> Gamepads::takeAxis(const SDL_ControllerAxisEvent& event, Instant when) {
    // It takes more to tilt a stick than to keep it so, or it would chatter at the threshold.
    const int threshold = tilts_[event.axis] == 0 ? 20'000 : 12'000;
    const int tilt = event.value > threshold ? 1 : event.value < -threshold ? -1 : 0;
    if (std::exchange(tilts_[event.axis], tilt) == tilt) return std::nullopt;

    modifier_ = tilts_[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] > 0  ? Modifier::Shift
                : tilts_[SDL_CONTROLLER_AXIS_TRIGGERLEFT] > 0 ? Modifier::Control
                                                              : Modifier::None;
    if (event.axis == SDL_CONTROLLER_AXIS_RIGHTY && tilt != 0) return tilt < 0 ? Action::ZoomIn : Action::ZoomOut;
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
    held_.reset();
    if (tilt == 0) return std::nullopt;
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) return press(tilt < 0 ? PadButton::Left : PadButton::Right, when);
    return press(tilt < 0 ? PadButton::Up : PadButton::Down, when);
}

}  // namespace minesweeper
