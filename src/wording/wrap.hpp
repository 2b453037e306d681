#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper {

/// The width of a text, in the front end's unit.
using Measure = std::function<int(std::string_view)>;

/// Chinese and the like, which a terminal gives two columns and a line may break between.
[[nodiscard]] bool isWide(char32_t character);

/// How many columns of a terminal it takes.
[[nodiscard]] int columnsOf(std::string_view text);

/// Breaks at spaces and between Chinese or Japanese characters, but never starts a line with closing punctuation or a
/// small kana, nor ends one with an opening bracket. At least one line.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int width, const Measure& measure);

/// Of parts that are joined by " · ", as many as fit; at least one.
[[nodiscard]] std::string firstPartsOf(std::string_view text, int width, const Measure& measure);

/// Cut, with dots at the end, if it is too wide.
[[nodiscard]] std::string shortened(std::string_view text, int width, const Measure& measure);

}  // namespace minesweeper
