#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minesweeper::platform {

/// The legacy encodings that we read, by their Windows numbers.
enum class CodePage { Gb18030 = 54936, Windows1252 = 1252 };

/// Converts `bytes` to UTF-8 with the system's converter. Returns nothing if they are not valid in that code page.
[[nodiscard]] std::optional<std::string> decodeAs(CodePage page, std::string_view bytes);

/// Text in UTF-8, and the name of the encoding that it had.
struct DecodedText {
    std::string text;
    std::string_view encoding;
};

/// Converts text of no declared encoding. It is UTF-8, Chinese in GB18030 (which contains GBK), or Windows-1252.
[[nodiscard]] DecodedText decodeUndeclared(std::string_view bytes);
/// Does the same, and returns only the text.
[[nodiscard]] std::string decodeLegacyText(std::string_view bytes);

/// Whether a file that starts with these bytes (two are enough) is UTF-16.
[[nodiscard]] bool isUtf16(std::string_view start);

/// Converts a whole text file to UTF-8 without a byte-order mark. The file may be UTF-16 in either byte order, or
/// anything that `decodeLegacyText` takes.
[[nodiscard]] std::string decodeTextFile(std::string_view bytes);

}  // namespace minesweeper::platform
