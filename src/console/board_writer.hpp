#pragma once

#include "console/canvas.hpp"
#include "view/board_view.hpp"

namespace minesweeper::console {

/// The top left of the space for the board: under the status line, and inside the border.
inline constexpr TerminalPoint boardOrigin{2, 2};

/// The options that decide which characters show a cell.
struct GlyphStyle {
    bool areWide = false;
    bool plainDigits = false;
    bool dimsFinished = false;
};

/// Writes the visible cells in a border, with arrows on the edges that can scroll. Returns the inside of the border.
[[nodiscard]] TerminalRect writeBoard(Canvas& canvas, const view::BoardView& board, GlyphStyle glyphs);

/// Writes all cells of a position from `corner` on, with no border.
void writePosition(Canvas& canvas, TerminalPoint corner, const Position& position, GlyphStyle glyphs);

/// Returns green for a won game, red for a lost one, and else `otherwise`.
[[nodiscard]] TerminalColour colourOf(Status status, TerminalColour otherwise);

/// Whether the cursor's `*` has to replace the cell's glyph, because it has no room beside it.
[[nodiscard]] bool cursorCoversGlyph(const view::BoardView& board, GlyphStyle glyphs);

}  // namespace minesweeper::console
