#pragma once

#include <vector>

#include "engine/message.hpp"
#include "engine/steps.hpp"
#include "replay/recording.hpp"

namespace minesweeper::app {

/// A part of a replay that is worth a look.
struct TimelineMark {
    enum class Kind { Hesitation, Mistake };

    Kind kind = Kind::Hesitation;
    replay::GameTime from{};  ///< The board then is the one that the move was made on.
    replay::GameTime to{};    ///< The move.
    Cell cell;
    Message about;
};

/// Every mistake, and the longest few hesitations, in the order of the game. For a worker.
[[nodiscard]] Steps<std::vector<TimelineMark>> timelineMarksOf(const replay::Recording& recording);

}  // namespace minesweeper::app
