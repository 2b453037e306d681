#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper {

// Every reader of text or bytes in the project names its operations in one way:
//   peek     returns what comes next, and consumes nothing;
//   read     consumes it and returns it;
//   tryRead  is a read that returns nothing if the input is not what it expects;
//   skip     consumes it without returning it;
//   next     returns the next whole item of a stream, or nothing if there is none.
// The functions here that take a `std::string_view&` consume from its front.

inline constexpr char32_t replacementCharacter = U'\uFFFD';
inline constexpr std::string_view decimalDigits = "0123456789";

/// Reads one UTF-8 character from `text`, which must not be empty. On invalid UTF-8 it consumes one byte and returns
/// nothing.
[[nodiscard]] std::optional<char32_t> tryReadCodePoint(std::string_view& text);
/// Reads one line, and returns it without its LF, CR LF or CR.
[[nodiscard]] std::string_view readLine(std::string_view& text);
/// Reads characters for as long as they are among `allowed`.
[[nodiscard]] std::string_view readWhile(std::string_view allowed, std::string_view& text);
/// Skips `prefix` if `text` starts with it, and returns whether it did.
bool skipPrefix(std::string_view prefix, std::string_view& text);

[[nodiscard]] bool isAscii(std::string_view bytes);
[[nodiscard]] bool isUtf8(std::string_view bytes);
/// Decodes UTF-8 into code points. Each invalid byte becomes `replacementCharacter`.
[[nodiscard]] std::u32string decodeUtf8(std::string_view utf8);
[[nodiscard]] std::string toUtf8(char32_t character);
[[nodiscard]] std::string toUtf8(std::u32string_view characters);

/// The number of terminal columns that a character takes: 0 for a combining mark or a control character, 2 for
/// Chinese, Japanese, Korean and emoji, and otherwise 1.
[[nodiscard]] int characterWidth(char32_t character);
/// Merges letters with their combining marks where Unicode has one character for both (Normalization Form C). Invalid
/// UTF-8 is returned unchanged.
[[nodiscard]] std::string toNfc(std::string_view text);

/// Makes untrusted text safe to show by replacing control characters, so that it has no terminal escape or line break.
[[nodiscard]] std::string printable(std::string_view text);
/// Returns the start of `text`, short enough to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view text);

/// Splits `text` at any of `separators`, and leaves out empty parts.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// Removes spaces, tabs and line breaks from both ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Converts ASCII letters to lower case, and leaves the rest.
[[nodiscard]] std::string lowerCase(std::string_view text);
/// Normalises typed text for parsing: trims it, lowers its case, and turns full-width forms, unusual spaces, × and …
/// into ASCII.
[[nodiscard]] std::string normaliseInput(std::string_view text);

/// Whether `text` contains at least one of `characters`.
[[nodiscard]] bool hasAnyOf(std::string_view characters, std::string_view text);
/// Whether `text` contains nothing but `characters`.
[[nodiscard]] bool hasOnly(std::string_view characters, std::string_view text);

/// Parses decimal digits. Returns nothing for any other text, or a number that is too large.
[[nodiscard]] std::optional<std::uint64_t> parseWholeNumber(std::string_view text);

}  // namespace minesweeper
