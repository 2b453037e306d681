#pragma once

#include <optional>

#include "coach/insight.hpp"

namespace minesweeper {

/// The one pattern that a player is told to work on.
struct Slowness {
    enum class Against {
        EarlierGames,   ///< It has become slower.
        OtherPatterns,  ///< It takes far longer than the player's usual pattern.
    };

    Pattern pattern = Pattern::OneNumber;
    Against against = Against::EarlierGames;
    double secondsAMove = 0;
    double usualSecondsAMove = 0;
};

// Of the patterns that are clearly slow, each gives the one that costs the most time. Nothing if none is.

/// By half or more.
[[nodiscard]] std::optional<Slowness> slowerThanBefore(const TimeByPattern& lately, const TimeByPattern& earlier);
/// Twice as slow as the middle one of the patterns, or more.
[[nodiscard]] std::optional<Slowness> slowerThanTheRest(const TimeByPattern& spent);

/// How much longer a move takes lately, where 0.1 is a tenth. Nothing if either side has too few moves to tell.
[[nodiscard]] std::optional<double> changeOf(TimeSpent lately, TimeSpent earlier);

}  // namespace minesweeper
