#pragma once

#include <functional>
#include <vector>

#include "app/analyse/position_pen.hpp"
#include "app/screen/translator.hpp"
#include "view/page.hpp"

namespace minesweeper {

/// A button for each of the pen's tools, with `chosen` lit, and then `last`. The focus is on `chosen`, unless `last`
/// asks for it. They make a keypad beside a board, and one row below it.
[[nodiscard]] std::vector<Row> paletteRows(const Translator& translator, Placement placement, PenTool chosen,
                                           const std::function<void(PenTool)>& onPick, const Item& last);

}  // namespace minesweeper
