#pragma once

#include <string>
#include <string_view>

#include "engine/difficulty.hpp"

namespace minesweeper {

/// A range of 3BV, with both ends included.
struct BbbvRange {
    int least = 1;
    int most = 1;
    friend constexpr bool operator==(BbbvRange, BbbvRange) = default;
    [[nodiscard]] constexpr bool contains(int bbbv) const { return least <= bbbv && bbbv <= most; }
};

/// Parses the two ends of a range. Throws UserError if either is invalid, or if they are in the wrong order.
[[nodiscard]] BbbvRange parseBbbvRange(std::string_view least, std::string_view most);
/// Parses MIN-MAX, or one number for both ends. Throws UserError for other text.
[[nodiscard]] BbbvRange parseBbbvRange(std::string_view text);
/// Formats the range as MIN-MAX.
[[nodiscard]] std::string toText(BbbvRange range);

/// Returns an upper bound on the 3BV of any board of this size. Few boards come near it.
[[nodiscard]] int bbbvLimitOf(Difficulty difficulty);
/// Throws UserError if the whole range lies above `bbbvLimitOf`.
void checkReachable(BbbvRange range, Difficulty difficulty);

}  // namespace minesweeper
