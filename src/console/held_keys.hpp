#pragma once

#include <optional>
#include <vector>

#include "view/instant.hpp"
#include "view/key.hpp"

namespace minesweeper {

/// Marks the repeats of a held key, which a terminal sends as plain presses. The first repeat looks just like a second
/// press, so that one waits a moment, to see whether more follow on its heels.
class HeldKeys {
public:
    /// Gives the presses that are to be carried out now.
    [[nodiscard]] std::vector<KeyPress> press(KeyPress press, Instant now);
    /// When the press that waits has proved to be no repeat.
    [[nodiscard]] std::optional<Instant> nextWake() const;
    /// Gives the press that waits, once its time is up or other input has come.
    [[nodiscard]] std::optional<KeyPress> release();

private:
    enum class State { Pressed, Waiting, Held };

    std::optional<KeyPress> last_;
    Instant lastAt_;
    State state_ = State::Pressed;
};

}  // namespace minesweeper
