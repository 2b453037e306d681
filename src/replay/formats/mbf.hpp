#pragma once

#include <string>
#include <string_view>

#include "engine/layout.hpp"

namespace minesweeper::replay {

/// Parses and encodes the board files of Arbiter and JSMinesweeper. They have no starting cell.
[[nodiscard]] Layout readMbf(std::string_view bytes);
[[nodiscard]] std::string writeMbf(const Layout& layout);

}  // namespace minesweeper::replay
