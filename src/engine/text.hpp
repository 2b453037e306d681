#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper {

inline constexpr char32_t replacementCharacter = U'\uFFFD';
inline constexpr std::string_view decimalDigits = "0123456789";

/// Takes one character off the front of `text`, which must not be empty. A byte that is not UTF-8 gives nothing.
[[nodiscard]] std::optional<char32_t> takeCharacter(std::string_view& text);
[[nodiscard]] bool isAscii(std::string_view bytes);
[[nodiscard]] bool isUtf8(std::string_view bytes);
[[nodiscard]] std::u32string toCharacters(std::string_view utf8);
[[nodiscard]] std::string toUtf8(char32_t character);
[[nodiscard]] std::string toUtf8(std::u32string_view characters);

/// Text from outside, made safe to show: no control character, so no terminal escape and no second line.
[[nodiscard]] std::string printable(std::string_view text);
/// The start of `text`, short enough to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view text);

/// Takes one line off the front of `text`. It may end in LF, CR LF or CR.
[[nodiscard]] std::string_view takeLineOf(std::string_view& text);
/// What lies between any of `separators`. No part is empty.
[[nodiscard]] std::vector<std::string_view> partsOf(std::string_view text, std::string_view separators);
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowerCase(std::string_view text);
/// Undoes what keyboards and word processors do to typed text: letter case, full-width forms, odd spaces, × and ….
[[nodiscard]] std::string plainTyping(std::string_view text);

/// Takes the longest run of `allowed` characters off the front of `text`.
[[nodiscard]] std::string_view takeRunOf(std::string_view allowed, std::string_view& text);
/// Takes `prefix` off the front of `text`, if it is there.
bool skipPrefix(std::string_view prefix, std::string_view& text);
[[nodiscard]] inline bool hasAnyOf(std::string_view characters, std::string_view text) {
    return text.find_first_of(characters) != std::string_view::npos;
}
[[nodiscard]] inline bool hasOnly(std::string_view characters, std::string_view text) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

/// Decimal digits and nothing else.
[[nodiscard]] std::optional<std::uint64_t> parseWholeNumber(std::string_view text);

}  // namespace minesweeper
