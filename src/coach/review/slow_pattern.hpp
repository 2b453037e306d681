#pragma once

#include <optional>

#include "coach/review/insight.hpp"

namespace minesweeper::coach {

/// A pattern at which the player is slow, and is told to work on.
struct SlowPattern {
    enum class Against {
        EarlierGames,   ///< It has become slower.
        OtherPatterns,  ///< It takes far longer than the player's usual pattern.
    };

    Pattern pattern = Pattern::OneNumber;
    Against against = Against::EarlierGames;
    double secondsPerMove = 0;
    double usualSecondsPerMove = 0;
};

// If several patterns qualify, the next two functions return the one that costs the player the most time.

/// Finds a pattern that lately takes at least 1.5 times as long as it did earlier.
[[nodiscard]] std::optional<SlowPattern> slowerThanBefore(const TimeByPattern& lately, const TimeByPattern& earlier);
/// Finds a pattern that takes at least twice as long as the player's median pattern.
[[nodiscard]] std::optional<SlowPattern> slowerThanTheRest(const TimeByPattern& spent);

/// Returns how much longer a move takes lately, where 0.1 is a tenth, or nothing if either side has too few moves.
[[nodiscard]] std::optional<double> paceChange(TimeSpent lately, TimeSpent earlier);

}  // namespace minesweeper::coach
