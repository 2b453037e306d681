#include "console/key_repeat_detector.hpp"

namespace minesweeper::console {
namespace {

// The range of systems' settings for a held key.
constexpr auto shortestRepeatDelay = 150ms;
constexpr auto longestRepeatDelay = 2s;
constexpr auto longestRepeatGap = 120ms;

}  // namespace

std::vector<view::KeyPress> KeyRepeatDetector::press(view::KeyPress press, view::Instant now) {
    const auto gap = now - lastAt_;
    lastAt_ = now;
    const bool isSameKey = last_ == press;
    if (isSameKey && state_ != State::Pressed && gap < longestRepeatGap) {
        const std::size_t count = state_ == State::Waiting ? 2 : 1;
        state_ = State::Held;
        press.isRepeat = true;
        return std::vector(count, press);
    }

    std::vector<view::KeyPress> due;
    if (const std::optional<view::KeyPress> waiting = release()) due.push_back(*waiting);
    last_ = press;
    state_ = State::Pressed;
    if (isSameKey && gap >= shortestRepeatDelay && gap <= longestRepeatDelay) {
        state_ = State::Waiting;
    } else {
        due.push_back(press);
    }
    return due;
}

std::optional<view::Instant> KeyRepeatDetector::nextWake() const {
    if (state_ != State::Waiting) return std::nullopt;
    return lastAt_ + longestRepeatGap;
}

std::optional<view::KeyPress> KeyRepeatDetector::release() {
    if (state_ != State::Waiting) return std::nullopt;
    state_ = State::Pressed;
    return last_;
}

}  // namespace minesweeper::console
