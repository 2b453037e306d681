#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minesweeper {

enum class CodePage { Gb18030 = 54936, Windows1252 = 1252 };

/// As UTF-8, if the bytes are valid in that code page.
[[nodiscard]] std::optional<std::string> decodeAs(CodePage page, std::string_view bytes);

/// Text of no declared encoding, as UTF-8: it is tried as UTF-8, GB18030 (which contains GBK), then Windows-1252.
[[nodiscard]] std::string decodeLegacyText(std::string_view bytes);

/// Whether a file that starts with these bytes (two are enough) is UTF-16.
[[nodiscard]] bool isUtf16(std::string_view start);

/// A whole text file as UTF-8, with no byte-order mark: UTF-16 of either order, or legacy text.
[[nodiscard]] std::string decodeTextFile(std::string_view bytes);

}  // namespace minesweeper
