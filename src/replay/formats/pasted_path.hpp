#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace minesweeper {

/// The file that a pasted text names, as a terminal or a file manager copies it. It may be missing, if the text can be
/// nothing but a path. Refuses a list of several, and what is neither a file nor a folder.
[[nodiscard]] std::optional<std::filesystem::path> pathPasted(std::string_view text);

}  // namespace minesweeper
