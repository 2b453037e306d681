#pragma once

#include <optional>
#include <vector>

#include "view/action.hpp"
#include "view/page.hpp"

namespace minesweeper::view {

/// The places of the items that take the focus, in reading order.
[[nodiscard]] std::vector<ItemPlace> focusablePlaces(const Page& page);

/// Where the focus starts: the item that asks for it, or else the first.
[[nodiscard]] std::optional<ItemPlace> firstFocusOn(const Page& page);

/// The item that an arrow leads to, or else `from`. Up and down go round. Left of the body is the open section.
[[nodiscard]] ItemPlace neighbourOf(const Page& page, ItemPlace from, Direction way);

/// The item that Tab (1) or Shift+Tab (-1) leads to. Of the sections, it stops only at the open one.
[[nodiscard]] ItemPlace nextInOrder(const Page& page, ItemPlace from, int step);

}  // namespace minesweeper::view
