#pragma once

#include <string>
#include <string_view>

#include "engine/difficulty.hpp"

namespace minesweeper {

/// The 3BV that a board may have, both ends included.
struct BbbvRange {
    int least = 1;
    int most = 1;
    friend constexpr bool operator==(BbbvRange, BbbvRange) = default;
    [[nodiscard]] constexpr bool contains(int bbbv) const { return least <= bbbv && bbbv <= most; }
};

/// Each of these refuses what is no range, and says why.
[[nodiscard]] BbbvRange parseBbbvRange(std::string_view least, std::string_view most);
/// MIN-MAX, or one number for both.
[[nodiscard]] BbbvRange parseBbbvRange(std::string_view text);
/// MIN-MAX.
[[nodiscard]] std::string toText(BbbvRange range);

/// No board of this size has a higher 3BV, though few come near it.
[[nodiscard]] int bbbvLimitOf(Difficulty difficulty);
/// Refuses a range that lies above that limit.
void checkReachable(BbbvRange range, Difficulty difficulty);

}  // namespace minesweeper
