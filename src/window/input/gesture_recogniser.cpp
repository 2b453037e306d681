#include "window/input/gesture_recogniser.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace minesweeper::window {

void GestureRecogniser::press(SDL_FingerID finger, SDL_Point at, int tolerance, view::Instant when) {
    down_[finger] = at;
    firstDistance_.reset();
    phase_ = down_.size() == 1 ? Phase::Resting : Phase::Several;
    start_ = at;
    since_ = when;
    tolerance_ = tolerance;
}

std::optional<Gesture> GestureRecogniser::move(SDL_FingerID finger, SDL_Point to) {
    if (!down_.contains(finger)) return std::nullopt;
    if (down_.size() == 2) {
        const bool isFirst = !firstDistance_;
        if (isFirst) firstDistance_ = distance();
        const SDL_Point from = middle();
        down_[finger] = to;
        return Pinch{from, middle(), distance() / *firstDistance_, isFirst};
    }
    if (phase_ == Phase::Several) {
        down_[finger] = to;
        return std::nullopt;
    }
    const bool isFirst = phase_ != Phase::Dragging;
    if (isFirst && !hasMoved(to)) return std::nullopt;
    phase_ = Phase::Dragging;
    return Drag{start_, std::exchange(down_[finger], to), to, isFirst};
}

std::optional<Gesture> GestureRecogniser::lift(SDL_FingerID finger, SDL_Point at) {
    const Phase phase = phase_;
    const bool wasDown = down_.contains(finger);
    cancel(finger);
    if (!wasDown || phase == Phase::Dragging || phase == Phase::Several || hasMoved(at)) return std::nullopt;
    return Tap{start_, phase == Phase::Held};
}

void GestureRecogniser::cancel(SDL_FingerID finger) {
    down_.erase(finger);
    firstDistance_.reset();
    phase_ = Phase::Several;
}

std::optional<Gesture> GestureRecogniser::advance(view::Instant now) {
    if (phase_ != Phase::Resting || now < since_ + holdTime_) return std::nullopt;
    phase_ = Phase::Held;
    return LongPress{start_};
}

std::optional<view::Instant> GestureRecogniser::nextWake() const {
    if (phase_ != Phase::Resting) return std::nullopt;
    return since_ + holdTime_;
}

bool GestureRecogniser::hasMoved(SDL_Point at) const {
    return std::hypot(at.x - start_.x, at.y - start_.y) > tolerance_;
}

SDL_Point GestureRecogniser::middle() const {
    const SDL_Point one = down_.begin()->second;
    const SDL_Point other = down_.rbegin()->second;
    return {(one.x + other.x) / 2, (one.y + other.y) / 2};
}

double GestureRecogniser::distance() const {
    const SDL_Point one = down_.begin()->second;
    const SDL_Point other = down_.rbegin()->second;
    return std::max(1.0, std::hypot(one.x - other.x, one.y - other.y));
}

}  // namespace minesweeper::window
