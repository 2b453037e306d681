#pragma once

#include <optional>
#include <vector>

#include "view/instant.hpp"
#include "view/key.hpp"

namespace minesweeper::console {

/// Detects the auto-repeat of a held key, which a terminal sends as plain presses. The first repeat looks like a second
/// press, so it is delayed for a moment to see whether more follow.
class KeyRepeatDetector {
public:
    /// Takes a press, and returns the presses to handle now.
    [[nodiscard]] std::vector<view::KeyPress> press(view::KeyPress press, view::Instant now);
    /// Returns the time at which the delayed press counts as a real one.
    [[nodiscard]] std::optional<view::Instant> nextWake() const;
    /// Returns the delayed press. Call it once its time is up or other input has come.
    [[nodiscard]] std::optional<view::KeyPress> release();

private:
    enum class State { Pressed, Waiting, Held };

    std::optional<view::KeyPress> last_;
    view::Instant lastAt_;
    State state_ = State::Pressed;
};

}  // namespace minesweeper::console
