#pragma once

#include <filesystem>
#include <string_view>

namespace minesweeper {

/// Writes a file whole or not at all: the bytes go to a new file beside it, which then takes its name. "-" is standard
/// output. Refuses more than InputFile would read back; the caller adds the file's name. In a browser it is a
/// download.
void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace minesweeper
