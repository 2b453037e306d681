#pragma once

#include <string>

#include "engine/message.hpp"

namespace minesweeper::wording {

/// Formats a number with the decimal mark of the language.
[[nodiscard]] Message decimalText(double value, int decimals = 2);
/// Replaces the point in `figures`, such as "0.25", with the decimal mark of the language.
[[nodiscard]] Message withDecimalMark(const std::string& figures);

// Rounding never makes an unproved cell read 0 or 100.

[[nodiscard]] int wholePercent(double odds);
/// Formats odds as a percentage for a sentence, with a decimal when they are close to 0 or 1.
[[nodiscard]] Message oddsAsPercent(double odds);

}  // namespace minesweeper::wording
