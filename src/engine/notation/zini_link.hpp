#pragma once

#include <optional>
#include <string_view>

#include "engine/layout.hpp"

namespace minesweeper {

/// The board of a link to a ZiNi calculator, such as https://example.org/?b=55&m=g0401, anywhere in a line of plain
/// typing. Refuses one that is damaged.
[[nodiscard]] std::optional<Board> findZiniLink(std::string_view line);

}  // namespace minesweeper
