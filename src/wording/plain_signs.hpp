#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minesweeper {

/// The ASCII for a sign or a space that terminals lack, or draw at differing widths.
[[nodiscard]] std::optional<std::u32string_view> asciiFor(char32_t character);

/// With those signs replaced, and a question mark for any other character that is not ASCII.
[[nodiscard]] std::string inAscii(std::string_view text);

}  // namespace minesweeper
