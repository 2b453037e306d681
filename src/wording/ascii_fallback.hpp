#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minesweeper::wording {

/// Returns the ASCII replacement, if any, for a sign or a space that terminals lack or draw at differing widths.
[[nodiscard]] std::optional<std::u32string_view> asciiFor(char32_t character);

/// Converts text to ASCII with `asciiFor`. Any other character beyond ASCII becomes a question mark.
[[nodiscard]] std::string toAscii(std::string_view text);

}  // namespace minesweeper::wording
