#pragma once

#include <functional>
#include <vector>

#include "app/analyse/position_pen.hpp"
#include "app/screen/translator.hpp"
#include "view/page.hpp"

namespace minesweeper::app {

/// A button for each of the pen's tools, with `chosen` lit, and then `last`. The focus is on `chosen`, unless `last`
/// asks for it. They make a keypad beside a board, and one row below it.
[[nodiscard]] std::vector<view::Row> paletteRows(const Translator& translator, view::Placement placement,
                                                 PenTool chosen, const std::function<void(PenTool)>& onPick,
                                                 const view::Item& last);

}  // namespace minesweeper::app
