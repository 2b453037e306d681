#pragma once

#include <optional>

#include "view/command.hpp"
#include "window/screens/brush.hpp"

namespace minesweeper {

[[nodiscard]] int heightOf(const Brush& brush, const Item& item, int width);

/// Gives the command for what the pointer did to it.
[[nodiscard]] std::optional<Command> drawItem(Brush& brush, Box box, const Item& item, ItemPlace place, bool hasFocus);

}  // namespace minesweeper
