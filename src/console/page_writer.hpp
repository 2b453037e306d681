#pragma once

#include <vector>

#include "console/item_writer.hpp"

namespace minesweeper {

/// In place of the board, beside it or below it, as the page asks. Gives the area that it took.
Area writePage(Canvas& canvas, const Page& page, Area board, std::vector<Hotspot>& hotspots);

}  // namespace minesweeper
