#pragma once

#include <optional>

#include "coach/practice/question.hpp"
#include "coach/review/insight.hpp"

namespace minesweeper {

/// A position from one of the player's games, to be played again against the time that it took then.
struct Moment {
    Question question;
    GameTime took{};
};

/// Finds the move that took longest of those that needed `pattern`, if any did.
[[nodiscard]] Steps<std::optional<Moment>> slowestMomentOf(const Recording& recording, Pattern pattern);

/// Finds the position before the losing move. Returns nothing unless the game was lost.
[[nodiscard]] std::optional<Moment> fatalMomentOf(const Recording& recording);

}  // namespace minesweeper
