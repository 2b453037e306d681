#include <cmath>
#include <cstdlib>
#include <utility>

#include "view/overloaded.hpp"
#include "window/window_game.hpp"

namespace minesweeper::window {
namespace {

bool isFromTouchpad(const SDL_TouchFingerEvent& event) {
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event.touchId);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

bool hasSliderAt(SDL_Point pixel, const view::View& view, const DrawnPage& drawn) {
    for (const auto& [place, rect] : drawn.items) {
        const view::Item* const item = view.page ? view.page->at(place) : nullptr;
        if (item != nullptr && SDL_PointInRect(&pixel, &rect) == SDL_TRUE) return item->as<view::Slider>() != nullptr;
    }
    return false;
}

}  // namespace

void WindowGame::handleFinger(const SDL_TouchFingerEvent& event, view::Instant when) {
    if (isFromTouchpad(event)) return;
    const SDL_Point size = display_.size();
    const SDL_Point pixel{static_cast<int>(std::lround(event.x * static_cast<float>(size.x))),
                          static_cast<int>(std::lround(event.y * static_cast<float>(size.y)))};
    if (const std::optional<Gesture> held = gestures_.advance(when)) handleGesture(*held, when);
    std::optional<Gesture> gesture;
    switch (event.type) {
        case SDL_FINGERDOWN:
            isTouchIgnored_ = !admitPress(pixel, minTouchTarget, when);
            showsCursor_ = false;
            gestures_.setHoldTime(std::chrono::milliseconds(app_.settings().holdMilliseconds));
            gestures_.press(event.fingerId, pixel, static_cast<int>(9 * scene_->layout().scale), when);
            break;
        case SDL_FINGERMOTION: gesture = gestures_.move(event.fingerId, pixel); break;
        case SDL_FINGERUP: gesture = gestures_.lift(event.fingerId, pixel); break;
        default: gestures_.cancel(event.fingerId);
    }
    if (gesture) handleGesture(*gesture, when);
    if (!gestures_.areAllUp()) return;

    if (std::exchange(dragTarget_, DragTarget::Board) == DragTarget::Handle)
        sendMouseButton(pixel, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, when);
    Gui::setPointer(std::nullopt);  // Or what was tapped would stay lit.
    needsFrame_ = true;
    setByTouch(true);
}

void WindowGame::handleGesture(const Gesture& gesture, view::Instant when) {
    if (needsFrame_) layOut(when);  // It must meet the page that is up now.
    needsFrame_ = true;
    const bool isPress = std::holds_alternative<Tap>(gesture) || std::holds_alternative<LongPress>(gesture);
    if (isPress && (isTouchIgnored_ || pressGuard_.hasTargetChanged())) return;
    if (!isPress) pressGuard_.forget();
    const auto inRoom = [room = scene_->layout().room](SDL_Point pixel) {
        return view::RoomPoint{pixel.x - room.x, pixel.y - room.y};
    };
    const view::Overloaded act{
        [&](const Tap& tapped) { tap(tapped, when); },
        [&](const Drag& dragged) { drag(dragged, when); },
        [&](const LongPress& held) {
            Gui::setPointer(held.at);  // Shows a tooltip.
            dragTarget_ = scene_->gui().covers(held.at) ? DragTarget::Page : DragTarget::Board;
            if (dragTarget_ == DragTarget::Page) return;
            sendMouseButton(held.at, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, when);
            sendMouseButton(held.at, SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, when);
        },
        [&](const Pinch& pinch) {
            if (pinch.isFirst) cellSizeAtPinchStart_ = app_.view().board.frame.cellSize;
            const auto cellSize = static_cast<int>(std::lround(cellSizeAtPinchStart_ * pinch.spread));
            app_.handle(view::PanAndPinch{inRoom(pinch.from), inRoom(pinch.to), cellSize}, when);
        },
    };
    std::visit(act, gesture);
}

// A slow tap still presses a button. On the board, the long press was all that it meant.
void WindowGame::tap(const Tap& tapped, view::Instant when) {
    if (tapped.wasHeld && (dragTarget_ == DragTarget::Board || !scene_->gui().covers(tapped.at))) return;
    sendMouseButton(tapped.at, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, when);
    textInput_.noteTap(tapped.at);
    sendMouseButton(tapped.at, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, when);
}

void WindowGame::drag(const Drag& dragged, view::Instant when) {
    if (dragged.isFirst && scene_->gui().covers(dragged.start)) {
        Gui::setPointer(dragged.start);
        const view::View view = layOut(when);
        const bool isSideways = std::abs(dragged.to.x - dragged.start.x) > std::abs(dragged.to.y - dragged.start.y);
        const bool slides = isSideways && hasSliderAt(dragged.start, view, scene_->gui().page());
        dragTarget_ = slides || Gui::isOnScrollBar() ? DragTarget::Handle : DragTarget::Page;
        if (dragTarget_ == DragTarget::Handle)
            sendMouseButton(dragged.start, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, when);
    }
    switch (dragTarget_) {
        case DragTarget::Board:
            app_.handle(view::PanAndPinch{{dragged.from.x, dragged.from.y}, {dragged.to.x, dragged.to.y}}, when);
            return;
        case DragTarget::Page:
            Gui::scrollUnderPointer({dragged.from.x - dragged.to.x, dragged.from.y - dragged.to.y});
            break;
        case DragTarget::Handle: Gui::setPointer(dragged.to); break;
    }
    layOut(when);
}

void WindowGame::sendMouseButton(SDL_Point pixel, Uint32 type, Uint8 button, view::Instant when) {
    const SDL_Rect point = display_.toPoints({pixel.x, pixel.y, 0, 0});
    handlePointer({.button = {.type = type, .which = SDL_TOUCH_MOUSEID, .button = button, .x = point.x, .y = point.y}},
                  when);
}

// It changes only between gestures, so that nothing moves under a finger or a held button.
void WindowGame::setByTouch(bool isByTouch) {
    if (isByTouch == display_.isByTouch() || SDL_GetMouseState(nullptr, nullptr) != 0) return;
    display_.setByTouch(isByTouch);
    needsFrame_ = true;
}

}  // namespace minesweeper::window
