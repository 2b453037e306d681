#pragma once

#include "view/page.hpp"
#include "window/mirror/node.hpp"

namespace minesweeper::window {

class Gui;

/// Describes a page that `gui` has just drawn, with the roles, names and states of its items.
[[nodiscard]] Node nodeOfPage(const view::Page& page, const Gui& gui);

/// Joins those of the texts that are not empty.
[[nodiscard]] std::string joinParts(std::vector<std::string> parts);

}  // namespace minesweeper::window
