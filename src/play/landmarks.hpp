#pragma once

#include <stop_token>
#include <vector>

#include "engine/message.hpp"
#include "replay/recording.hpp"

namespace minesweeper {

/// A part of a replay that is worth a look.
struct Landmark {
    enum class Kind { Hesitation, Mistake };

    Kind kind = Kind::Hesitation;
    GameTime from{};  ///< The board then is the one that the move was made on.
    GameTime to{};    ///< The move.
    Cell cell;
    Message about;
};

/// Every mistake, and the longest few hesitations, in the order of the game. For a worker.
[[nodiscard]] std::vector<Landmark> landmarksOf(const Recording& recording, const std::stop_token& stop);

}  // namespace minesweeper
