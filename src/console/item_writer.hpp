#pragma once

#include <vector>

#include "console/canvas.hpp"

namespace minesweeper {

/// A part of the screen, and what a click on it means. A slider's fraction is filled in from the click.
struct Hotspot {
    Area area;
    Command command;
};

[[nodiscard]] Style styleOf(Tone tone);

[[nodiscard]] int linesOf(const Canvas& canvas, const Item& item, int width);
/// The columns that it needs to stand on one line.
[[nodiscard]] int columnsOf(const Canvas& canvas, const Item& item);

/// The first column of `area` is for the `*` of the focus.
void writeItem(Canvas& canvas, Area area, const Item& item, ItemPlace place, bool hasFocus,
               std::vector<Hotspot>& hotspots);

}  // namespace minesweeper
