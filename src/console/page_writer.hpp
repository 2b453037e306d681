#pragma once

#include "console/board_writer.hpp"
#include "console/sheet.hpp"
#include "view/page_layout.hpp"

namespace minesweeper {

/// How far a page and its table are scrolled.
struct PageScroll {
    BodyScroll body;
    int firstRow = 0;
};

/// In place of the board, beside it or below it, as the page asks. Gives the area that it took.
Area writePage(Canvas& canvas, Targets& targets, PageScroll& scroll, const Page& page, Area board, GlyphStyle glyphs);

}  // namespace minesweeper
