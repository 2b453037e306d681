#pragma once

#include <optional>

#include "coach/practice/question.hpp"
#include "coach/review/insight.hpp"

namespace minesweeper::coach {

/// A position from one of the player's games, to be played again against the time that it took then.
struct Moment {
    Question question;
    replay::GameTime took{};
};

/// Finds the move that took longest of those that needed `pattern`, if any did.
[[nodiscard]] Steps<std::optional<Moment>> slowestMomentOf(const replay::Recording& recording, Pattern pattern);

/// Finds the position before the losing move. Returns nothing unless the game was lost.
[[nodiscard]] std::optional<Moment> fatalMomentOf(const replay::Recording& recording);

}  // namespace minesweeper::coach
