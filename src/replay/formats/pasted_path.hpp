#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace minesweeper::replay {

/// Returns the path that a pasted text names, as a terminal or a file manager copies it, or nothing if it is no path.
/// The file may be missing if the text can only be a path. Throws UserError for several paths, a device or a pipe.
[[nodiscard]] std::optional<std::filesystem::path> parsePastedPath(std::string_view text);

}  // namespace minesweeper::replay
