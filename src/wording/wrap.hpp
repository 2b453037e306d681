#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper::wording {

/// A function that returns the width of a text, in a front end's own unit.
using TextMeasurer = std::function<int(std::string_view)>;

/// Whether a terminal gives the character two columns, as it does in Chinese. A line may break between such characters.
[[nodiscard]] bool isWide(char32_t character);

/// Returns the number of terminal columns that `text` takes. A combining mark takes none.
[[nodiscard]] int displayWidth(std::string_view text);

/// Breaks text into one or more lines of at most `width`, at spaces and between Chinese or Japanese characters. It
/// avoids starting a line with closing punctuation or a small kana, and ending one with an opening bracket.
[[nodiscard]] std::vector<std::string> wrapText(std::string_view text, int width, const TextMeasurer& measure);

/// Drops parts from the end of a text such as "a · b · c" until it fits `width`. The first part always stays.
[[nodiscard]] std::string dropPartsToFit(std::string_view text, int width, const TextMeasurer& measure);

/// Cuts a text that is wider than `width`, and ends it with "...".
[[nodiscard]] std::string truncateToWidth(std::string_view text, int width, const TextMeasurer& measure);

}  // namespace minesweeper::wording
