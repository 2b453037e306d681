#pragma once

#include <string>

#include "engine/message.hpp"

namespace minesweeper {

/// With the decimal mark of the language.
[[nodiscard]] Message decimalText(double value, int decimals = 2);
/// The same for `figures` that are written with a point, such as "0.25".
[[nodiscard]] Message withDecimalMark(const std::string& figures);

// Rounding never makes an unproved cell read 0 or 100.

[[nodiscard]] int wholePercent(double odds);
/// For a sentence: with a decimal where it is close to a certainty.
[[nodiscard]] Message oddsAsPercent(double odds);

}  // namespace minesweeper
