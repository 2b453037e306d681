#pragma once

#include <algorithm>
#include <optional>

#include "replay/log.hpp"
#include "view/instant.hpp"

namespace minesweeper::play {

/// A stopwatch that is told the time.
class Clock {
public:
    explicit Clock(replay::GameTime elapsed = {}) : banked_(elapsed) {}

    [[nodiscard]] bool isRunning() const { return since_.has_value(); }
    [[nodiscard]] replay::GameTime timeAt(view::Instant now) const {
        return since_ ? banked_ + std::max(now - *since_, 0ms) : banked_;
    }

    void setRunning(bool running, view::Instant now) {
        if (running == isRunning()) return;
        banked_ = timeAt(now);
        since_ = running ? std::optional(now) : std::nullopt;
    }

    /// When it will next reach a multiple of `step`.
    [[nodiscard]] std::optional<view::Instant> nextTick(replay::GameTime step, view::Instant now) const {
        return since_ ? std::optional(now + step - timeAt(now) % step) : std::nullopt;
    }

private:
    replay::GameTime banked_;
    std::optional<view::Instant> since_;
};

}  // namespace minesweeper::play
