#pragma once

#include <filesystem>
#include <string>

namespace minesweeper::platform {

/// Returns the name by which the player knows a file. A browser reads a copy, whose folder means nothing to them.
[[nodiscard]] std::string shownNameOf(const std::filesystem::path& path);

}  // namespace minesweeper::platform
