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

bool isDirection(PadButton button) {
    return button == PadButton::Up || button == PadButton::Down || button == PadButton::Left ||
           button == PadButton::Right;
}

}  // namespace

void Gamepads::initialise(Instant now) {
    // Left to itself, SDL wakes each millisecond for as long as any joystick is plugged in.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) lastPoll_ = now;
}

void Gamepads::poll(Instant now) {
    if (!lastPoll_) return;
    lastPoll_ = now;
    SDL_GameControllerUpdate();
}

std::optional<Instant> Gamepads::nextPoll(bool hasFocus) const {
    if (!lastPoll_) return std::nullopt;
    if (pads_.empty()) return *lastPoll_ + 3s;
    if (!hasFocus) return *lastPoll_ + 500ms;
    if (held_ || *lastPoll_ < inUseUntil_) return *lastPoll_ + 8ms;
    return *lastPoll_ + 33ms;  // Shorter than a tap, which some systems do not keep for a later poll.
}

std::optional<Command> Gamepads::commandFor(const SDL_Event& event, Instant when) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            tilts_.clear();
            held_.reset();
            return FocusLost{"notice.pad_gone"_text};
        case SDL_CONTROLLERBUTTONDOWN:
            if (const std::optional<PadButton> button = padButtonOf(event.cbutton.button)) return press(*button, when);
            break;
        case SDL_CONTROLLERBUTTONUP:
            if (held_ == padButtonOf(event.cbutton.button)) held_.reset();
            break;
        case SDL_CONTROLLERAXISMOTION: return moveAxis(event.caxis, when);
        default: break;
    }
    return std::nullopt;
}

std::optional<Command> Gamepads::repeat(Instant now) {
    if (!held_ || now < repeatsAt_) return std::nullopt;
    repeatsAt_ = now + 70ms;
    return PadPress{*held_, modifier(), true};
}

std::optional<Command> Gamepads::press(PadButton button, Instant when) {
    inUseUntil_ = when + 5s;
    if (isDirection(button)) {
        held_ = button;
        repeatsAt_ = when + 300ms;
    }
    return PadPress{button, modifier()};
}

std::optional<Command> Gamepads::moveAxis(const SDL_ControllerAxisEvent& event, Instant when) {
    // It takes more to tilt a stick than to keep it so, or it would chatter at the threshold.
    const int threshold = tiltOf(event.axis) == Tilt::None ? 20'000 : 12'000;
    Tilt tilt = Tilt::None;
    if (event.value > threshold) tilt = Tilt::Forward;
    if (event.value < -threshold) tilt = Tilt::Back;
    if (tilt == tiltOf(event.axis)) return std::nullopt;
    tilts_[event.axis] = tilt;

    const bool isLeftStick = event.axis == SDL_CONTROLLER_AXIS_LEFTX || event.axis == SDL_CONTROLLER_AXIS_LEFTY;
    if (isLeftStick) held_.reset();
    if (tilt == Tilt::None) return std::nullopt;
    const bool isBack = tilt == Tilt::Back;
    switch (event.axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return press(isBack ? PadButton::Left : PadButton::Right, when);
        case SDL_CONTROLLER_AXIS_LEFTY: return press(isBack ? PadButton::Up : PadButton::Down, when);
        case SDL_CONTROLLER_AXIS_RIGHTY: return isBack ? Action::ZoomIn : Action::ZoomOut;
        default: return std::nullopt;
    }
}

Modifier Gamepads::modifier() const {
    if (tiltOf(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) == Tilt::Forward) return Modifier::Shift;
    if (tiltOf(SDL_CONTROLLER_AXIS_TRIGGERLEFT) == Tilt::Forward) return Modifier::Control;
    return Modifier::None;
}

Gamepads::Tilt Gamepads::tiltOf(Uint8 axis) const { return tilts_.contains(axis) ? tilts_.at(axis) : Tilt::None; }

}  // namespace minesweeper
