#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace minesweeper {

// Rounding never makes an unproved cell read 0 or 100.

[[nodiscard]] inline int wholePercent(double odds) {
    const auto percent = static_cast<int>(std::lround(100 * odds));
    return odds == 0 || odds == 1 ? percent : std::clamp(percent, 1, 99);
}

/// For a sentence: with a decimal where it is close to a certainty.
[[nodiscard]] inline std::string oddsAsPercent(double odds) {
    const bool isNearlyCertain = odds > 0 && odds < 1 && (odds < 0.01 || odds > 0.99);
    return isNearlyCertain ? fmt::format("{:.1f}%", std::clamp(100 * odds, 0.1, 99.9))
                           : fmt::format("{}%", wholePercent(odds));
}

}  // namespace minesweeper
