#include "window/input/pointer.hpp"

#include <cmath>
#include <utility>

#include "window/screens/scene.hpp"

namespace minesweeper {
namespace {

Uint8 otherButton(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return SDL_BUTTON_RIGHT;
    if (button == SDL_BUTTON_RIGHT) return SDL_BUTTON_LEFT;
    return button;
}

std::optional<Mouse> mouseActionOf(Uint8 button, bool isPress, bool withShift) {
    const Mouse leftPress = withShift ? Mouse::ShiftLeftPress : Mouse::LeftPress;
    switch (button) {
        case SDL_BUTTON_LEFT: return isPress ? leftPress : Mouse::LeftRelease;
        case SDL_BUTTON_RIGHT: return isPress ? Mouse::RightPress : Mouse::RightRelease;
        case SDL_BUTTON_MIDDLE: return isPress ? Mouse::MiddlePress : Mouse::MiddleRelease;
        default: return std::nullopt;
    }
}

int takeWholePart(float& amount) {
    const float whole = std::trunc(amount);
    amount -= whole;
    return static_cast<int>(whole);
}

}  // namespace

Pointer::Routed Pointer::route(const SDL_Event& event, const Display& display, const Scene& scene) {
    if (event.type == SDL_MOUSEWHEEL) return routeWheel(event.wheel);

    const bool isMotion = event.type == SDL_MOUSEMOTION;
    const SDL_Point pixel =
        isMotion ? display.toPixels(event.motion.x, event.motion.y) : display.toPixels(event.button.x, event.button.y);
    spot_ = {pixel.x - scene.layout().room.x, pixel.y - scene.layout().room.y};
    const bool isOverInterface = scene.interface().covers(pixel);
    const bool wasOverInterface = std::exchange(wasOverInterface_, isOverInterface);
    Interface::setPointer(pixel);
    if (!isMotion) return routeButton(event.button, isOverInterface);
    if (isAtRest_) {
        isAtRest_ = false;
        return {};
    }
    return {.command = PointerInput{Mouse::Move, spot_},
            .needsFrame = isOverInterface || wasOverInterface || heldOnBoard_ != 0 || Interface::isHeld()};
}

void Pointer::crossEdge() {
    const SDL_Point before = std::exchange(lastCrossing_, placeOnDesktop());
    isAtRest_ = before.x == lastCrossing_.x && before.y == lastCrossing_.y;
}

SDL_Point Pointer::placeOnDesktop() {
    SDL_Point place{};
    SDL_GetGlobalMouseState(&place.x, &place.y);
    return place;
}

bool Pointer::isKeyHeld(int modifiers) const {
    // SDL's own state is already that after the keys which are still in the queue.
    const bool isAhead = SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP) == SDL_TRUE;
    const int held = isAhead ? heldAtLastKey_ : static_cast<int>(SDL_GetModState());
    return (held & modifiers) != 0;
}

Pointer::Routed Pointer::routeButton(const SDL_MouseButtonEvent& event, bool isOverInterface) {
    const bool isPress = event.type == SDL_MOUSEBUTTONDOWN;
    // The game and its recording see the right button, so every replay format can say what happened.
    if (isPress && heldOnBoard_ == 0) swapsButtons_ = event.button == SDL_BUTTON_LEFT && isKeyHeld(KMOD_CTRL);
    const std::optional<Mouse> action =
        mouseActionOf(swapsButtons_ ? otherButton(event.button) : event.button, isPress, isKeyHeld(KMOD_SHIFT));
    if (!action) return {};
    const Uint32 button = SDL_BUTTON(event.button);
    const bool isBoards = isPress ? !isOverInterface : (heldOnBoard_ & button) != 0;
    heldOnBoard_ &= ~button;
    if (isPress && isBoards) heldOnBoard_ |= button;
    if (isBoards) return {.command = PointerInput{*action, spot_, event.which == SDL_TOUCH_MOUSEID}};
    if (event.button == SDL_BUTTON_LEFT) Interface::setButtonDown(isPress);
    return {.needsLayOut = true};
}

Pointer::Routed Pointer::routeWheel(const SDL_MouseWheelEvent& event) {
    if (wasOverInterface_) {
        Interface::turnWheel({-event.preciseX, event.preciseY});
        return {.needsLayOut = true};
    }
    const bool zooms = isKeyHeld(KMOD_CTRL | KMOD_GUI);
    const float cellsToANotch = zooms ? 1 : 3;
    wheelRest_ = {wheelRest_.x + cellsToANotch * event.preciseX, wheelRest_.y - cellsToANotch * event.preciseY};
    const Direction cells{takeWholePart(wheelRest_.x), takeWholePart(wheelRest_.y)};
    if (cells.across == 0 && cells.down == 0) return {.needsFrame = false};
    if (zooms) return {.command = Zoom{-cells.down, spot_}};
    return {.command = Scroll{isKeyHeld(KMOD_SHIFT) ? Direction{cells.down, cells.across} : cells}};
}

}  // namespace minesweeper
