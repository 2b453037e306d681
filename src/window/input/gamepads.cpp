#include "window/input/gamepads.hpp"

namespace minesweeper::window {
namespace {

std::optional<view::PadButton> padButtonOf(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return view::PadButton::Up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return view::PadButton::Down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return view::PadButton::Left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return view::PadButton::Right;
        case SDL_CONTROLLER_BUTTON_A: return view::PadButton::South;
        case SDL_CONTROLLER_BUTTON_B: return view::PadButton::East;
        case SDL_CONTROLLER_BUTTON_X: return view::PadButton::West;
        case SDL_CONTROLLER_BUTTON_Y: return view::PadButton::North;
        case SDL_CONTROLLER_BUTTON_START: return view::PadButton::Start;
        case SDL_CONTROLLER_BUTTON_BACK: return view::PadButton::Select;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return view::PadButton::LeftShoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return view::PadButton::RightShoulder;
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: return view::PadButton::LeftStick;
        default: return std::nullopt;
    }
}

bool isDirection(view::PadButton button) {
    return button == view::PadButton::Up || button == view::PadButton::Down || button == view::PadButton::Left ||
           button == view::PadButton::Right;
}

}  // namespace

void Gamepads::initialise(view::Instant now) {
    // Left to itself, SDL wakes each millisecond for as long as any joystick is plugged in.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) lastPoll_ = now;
}

void Gamepads::poll(view::Instant now) {
    if (!lastPoll_) return;
    lastPoll_ = now;
    SDL_GameControllerUpdate();
}

std::optional<view::Instant> Gamepads::nextPoll(bool hasFocus) const {
    if (!lastPoll_) return std::nullopt;
    if (pads_.empty()) return *lastPoll_ + 3s;
    if (!hasFocus) return *lastPoll_ + 500ms;
    if (held_ || *lastPoll_ < inUseUntil_) return *lastPoll_ + 8ms;
    return *lastPoll_ + 33ms;  // Shorter than a tap, which some systems do not keep for a later poll.
}

std::optional<view::Command> Gamepads::commandFor(const SDL_Event& event, view::Instant when) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            pads_.erase(event.cdevice.which);
            tilts_.clear();
            held_.reset();
            return view::FocusLost{"notice.pad_gone"_text};
        case SDL_CONTROLLERBUTTONDOWN:
            if (const std::optional<view::PadButton> button = padButtonOf(event.cbutton.button))
                return press(*button, when);
            break;
        case SDL_CONTROLLERBUTTONUP:
            if (held_ == padButtonOf(event.cbutton.button)) held_.reset();
            break;
        case SDL_CONTROLLERAXISMOTION: return moveAxis(event.caxis, when);
        default: break;
    }
    return std::nullopt;
}

std::optional<view::Command> Gamepads::repeat(view::Instant now) {
    if (!held_ || now < repeatsAt_) return std::nullopt;
    repeatsAt_ = now + 70ms;
    return view::PadPress{*held_, modifier(), true};
}

std::optional<view::Command> Gamepads::press(view::PadButton button, view::Instant when) {
    inUseUntil_ = when + 5s;
    if (isDirection(button)) {
        held_ = button;
        repeatsAt_ = when + 300ms;
    }
    return view::PadPress{button, modifier()};
}

std::optional<view::Command> Gamepads::moveAxis(const SDL_ControllerAxisEvent& event, view::Instant when) {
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
        case SDL_CONTROLLER_AXIS_LEFTX: return press(isBack ? view::PadButton::Left : view::PadButton::Right, when);
        case SDL_CONTROLLER_AXIS_LEFTY: return press(isBack ? view::PadButton::Up : view::PadButton::Down, when);
        case SDL_CONTROLLER_AXIS_RIGHTY: return isBack ? view::Action::ZoomIn : view::Action::ZoomOut;
        default: return std::nullopt;
    }
}

view::Modifier Gamepads::modifier() const {
    if (tiltOf(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) == Tilt::Forward) return view::Modifier::Shift;
    if (tiltOf(SDL_CONTROLLER_AXIS_TRIGGERLEFT) == Tilt::Forward) return view::Modifier::Control;
    return view::Modifier::None;
}

Gamepads::Tilt Gamepads::tiltOf(Uint8 axis) const { return tilts_.contains(axis) ? tilts_.at(axis) : Tilt::None; }

}  // namespace minesweeper::window
