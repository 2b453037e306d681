#pragma once

#include <string>
#include <vector>

namespace minesweeper::platform {

/// Expands * and ? in a command-line argument into sorted paths, ignoring letter case. As in a POSIX shell, an argument
/// that matches nothing stays as it is. So does a flag.
[[nodiscard]] std::vector<std::string> expandWildcards(const std::string& argument);

}  // namespace minesweeper::platform
