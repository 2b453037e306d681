#pragma once

#include "console/board_writer.hpp"
#include "console/item_context.hpp"
#include "view/page_layout.hpp"

namespace minesweeper::console {

/// How far a page and its table are scrolled.
struct PageScroll {
    view::BodyScroll body;
    int firstRow = 0;
};

/// Writes a page over, beside or below the board, as its placement says. It stays above the line `floor`, where the
/// notices begin. Returns the rectangle that it covers.
TerminalRect writePage(Canvas& canvas, InputTargets& targets, PageScroll& scroll, const view::Page& page,
                       TerminalRect board, int floor, GlyphStyle glyphs);

}  // namespace minesweeper::console
