#pragma once

#include <filesystem>
#include <string_view>

namespace minesweeper::platform {

/// Writes a file atomically: the bytes go to a new file beside it, which is then renamed. "-" is standard output, and
/// in a browser the file is downloaded. Throws UserError on failure, or for more than `InputFile` would read back; the
/// caller adds the file's name to the message.
void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace minesweeper::platform
