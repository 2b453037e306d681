#pragma once

#include <optional>
#include <vector>

#include "view/command.hpp"
#include "window/screens/layout.hpp"

namespace minesweeper {

struct DrawnPage {
    Box panel{};
    std::vector<std::vector<Box>> items;  ///< By row.
    std::optional<Command> command;
};

/// Over the board, beside it or below it, as the page asks.
[[nodiscard]] DrawnPage drawPage(Brush& brush, const WindowLayout& layout, const Page& page, const Frame& frame);

}  // namespace minesweeper
