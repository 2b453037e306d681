#include "window/input/pointer.hpp"

#include <cmath>

namespace minesweeper {
namespace {

std::optional<Mouse> mouseActionOf(const SDL_MouseButtonEvent& event) {
    const bool isPress = event.type == SDL_MOUSEBUTTONDOWN;
    const Mouse leftPress = (SDL_GetModState() & KMOD_SHIFT) != 0 ? Mouse::ShiftLeftPress : Mouse::LeftPress;
    switch (event.button) {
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

Pointer::Routed Pointer::routeButton(const SDL_MouseButtonEvent& event, bool isOverInterface) {
    const std::optional<Mouse> action = mouseActionOf(event);
    if (!action) return {};
    const bool isPress = event.type == SDL_MOUSEBUTTONDOWN;
    const Uint32 button = SDL_BUTTON(event.button);
    const bool isBoards = isPress ? !isOverInterface : (heldOnBoard_ & button) != 0;
    heldOnBoard_ &= ~button;
    if (isPress && isBoards) heldOnBoard_ |= button;
    if (isBoards) return {.command = PointerInput{*action, spot_}};
    if (event.button == SDL_BUTTON_LEFT) Interface::setButtonDown(isPress);
    return {.needsLayOut = true};
}

Pointer::Routed Pointer::routeWheel(const SDL_MouseWheelEvent& event) {
    if (wasOverInterface_) {
        Interface::turnWheel({-event.preciseX, event.preciseY});
        return {.needsLayOut = true};
    }
    const SDL_Keymod held = SDL_GetModState();
    const bool zooms = (held & (KMOD_CTRL | KMOD_GUI)) != 0;
    const float cellsToANotch = zooms ? 1 : 3;
    wheelRest_ = {wheelRest_.x + cellsToANotch * event.preciseX, wheelRest_.y - cellsToANotch * event.preciseY};
    const Direction cells{takeWholePart(wheelRest_.x), takeWholePart(wheelRest_.y)};
    if (cells.across == 0 && cells.down == 0) return {.needsFrame = false};
    if (zooms) return {.command = Zoom{-cells.down, spot_}};
    return {.command = Scroll{(held & KMOD_SHIFT) != 0 ? Direction{cells.down, cells.across} : cells}};
}

}  // namespace minesweeper
