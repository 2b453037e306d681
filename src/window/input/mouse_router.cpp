#include "window/input/mouse_router.hpp"

#include <cmath>
#include <utility>

#include "window/screens/scene.hpp"

namespace minesweeper::window {
namespace {

Uint8 otherButton(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return SDL_BUTTON_RIGHT;
    if (button == SDL_BUTTON_RIGHT) return SDL_BUTTON_LEFT;
    return button;
}

std::optional<replay::MouseAction> mouseActionOf(Uint8 button, bool isPress, bool withShift) {
    const replay::MouseAction leftPress =
        withShift ? replay::MouseAction::ShiftLeftPress : replay::MouseAction::LeftPress;
    switch (button) {
        case SDL_BUTTON_LEFT: return isPress ? leftPress : replay::MouseAction::LeftRelease;
        case SDL_BUTTON_RIGHT: return isPress ? replay::MouseAction::RightPress : replay::MouseAction::RightRelease;
        case SDL_BUTTON_MIDDLE: return isPress ? replay::MouseAction::MiddlePress : replay::MouseAction::MiddleRelease;
        default: return std::nullopt;
    }
}

int takeWholePart(float& amount) {
    const float whole = std::trunc(amount);
    amount -= whole;
    return static_cast<int>(whole);
}

}  // namespace

MouseRouter::Routed MouseRouter::route(const SDL_Event& event, const Display& display, const Scene& scene) {
    if (event.type == SDL_MOUSEWHEEL) return routeWheel(event.wheel);

    const bool isMotion = event.type == SDL_MOUSEMOTION;
    const SDL_Point pixel =
        isMotion ? display.toPixels(event.motion.x, event.motion.y) : display.toPixels(event.button.x, event.button.y);
    spot_ = {pixel.x - scene.layout().room.x, pixel.y - scene.layout().room.y};
    const bool isOverGui = scene.gui().covers(pixel);
    const bool wasOverGui = std::exchange(wasOverGui_, isOverGui);
    Gui::setPointer(pixel);
    if (!isMotion) return routeButton(event.button, isOverGui);
    if (isAtRest_) {
        isAtRest_ = false;
        return {};
    }
    return {.command = view::PointerInput{replay::MouseAction::Move, spot_},
            .needsFrame = isOverGui || wasOverGui || heldOnBoard_ != 0 || Gui::isHeld()};
}

void MouseRouter::onEnterOrLeave() {
    const SDL_Point before = std::exchange(lastCrossing_, placeOnDesktop());
    isAtRest_ = before.x == lastCrossing_.x && before.y == lastCrossing_.y;
}

SDL_Point MouseRouter::placeOnDesktop() {
    SDL_Point place{};
    SDL_GetGlobalMouseState(&place.x, &place.y);
    return place;
}

bool MouseRouter::isKeyHeld(int modifiers) const {
    // SDL's own state is already that after the keys which are still in the queue.
    const bool isAhead = SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP) == SDL_TRUE;
    const int held = isAhead ? heldAtLastKey_ : static_cast<int>(SDL_GetModState());
    return (held & modifiers) != 0;
}

MouseRouter::Routed MouseRouter::routeButton(const SDL_MouseButtonEvent& event, bool isOverGui) {
    const bool isPress = event.type == SDL_MOUSEBUTTONDOWN;
    // The game and its recording see the right button, so every replay format can say what happened.
    if (isPress && heldOnBoard_ == 0) swapsButtons_ = event.button == SDL_BUTTON_LEFT && isKeyHeld(KMOD_CTRL);
    const std::optional<replay::MouseAction> action =
        mouseActionOf(swapsButtons_ ? otherButton(event.button) : event.button, isPress, isKeyHeld(KMOD_SHIFT));
    if (!action) return {};
    const Uint32 button = SDL_BUTTON(event.button);
    const bool isBoards = isPress ? !isOverGui : (heldOnBoard_ & button) != 0;
    heldOnBoard_ &= ~button;
    if (isPress && isBoards) heldOnBoard_ |= button;
    if (isBoards) return {.command = view::PointerInput{*action, spot_, event.which == SDL_TOUCH_MOUSEID}};
    if (event.button == SDL_BUTTON_LEFT) Gui::setButtonDown(isPress);
    return {.needsLayOut = true};
}

MouseRouter::Routed MouseRouter::routeWheel(const SDL_MouseWheelEvent& event) {
    if (wasOverGui_) {
        Gui::turnWheel({-event.preciseX, event.preciseY});
        return {.needsLayOut = true};
    }
    const bool zooms = isKeyHeld(KMOD_CTRL | KMOD_GUI);
    const float cellsToANotch = zooms ? 1 : 3;
    wheelRemainder_ = {wheelRemainder_.x + cellsToANotch * event.preciseX,
                       wheelRemainder_.y - cellsToANotch * event.preciseY};
    const view::Direction cells{takeWholePart(wheelRemainder_.x), takeWholePart(wheelRemainder_.y)};
    if (cells.across == 0 && cells.down == 0) return {.needsFrame = false};
    if (zooms) return {.command = view::Zoom{-cells.down, spot_}};
    return {.command = view::Scroll{isKeyHeld(KMOD_SHIFT) ? view::Direction{cells.down, cells.across} : cells}};
}

}  // namespace minesweeper::window
