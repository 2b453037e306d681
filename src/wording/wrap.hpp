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

/// Breaks at spaces and between Chinese characters, but not before closing punctuation. At least one line.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int width, const Measure& measure);

/// Of parts that are joined by " · ", as many as fit; at least one.
[[nodiscard]] std::string firstPartsOf(std::string_view text, int width, const Measure& measure);

/// Cut, with dots at the end, if it is too wide.
[[nodiscard]] std::string shortened(std::string_view text, int width, const Measure& measure);

}  // namespace minesweeper
