#pragma once

#include <optional>

#include "coach/insight.hpp"
#include "coach/question.hpp"

namespace minesweeper {

/// A place in one of the player's games, to be played again against the time that it took then.
struct Moment {
    Question question;
    GameTime took{};
};

/// The move that took longest of those that needed `pattern`, if any did.
[[nodiscard]] Steps<std::optional<Moment>> slowestMomentOf(const Recording& recording, Pattern pattern);

/// Nothing unless the game was lost.
[[nodiscard]] std::optional<Moment> fatalMomentOf(const Recording& recording);

}  // namespace minesweeper
