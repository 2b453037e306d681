#pragma once

#include <optional>
#include <string_view>

#include "engine/layout.hpp"

namespace minesweeper {

/// Finds a link to a ZiNi calculator, such as https://example.org/?b=55&m=g0401, anywhere in a line that has been
/// through `normaliseInput`, and returns its board. Throws UserError if the link is damaged.
[[nodiscard]] std::optional<Board> findZiniLink(std::string_view line);

}  // namespace minesweeper
