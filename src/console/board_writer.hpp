#pragma once

#include "console/canvas.hpp"
#include "view/board_view.hpp"

namespace minesweeper {

/// Where the room of a board's frame starts: under the status line, and inside the border.
inline constexpr Place roomCorner{2, 2};

struct GlyphStyle {
    bool areWide = false;
    bool plainDigits = false;
    bool dimsFinished = false;
};

/// The cells in sight, in a border whose arrows show the edges that have more.
[[nodiscard]] Area writeBoard(Canvas& canvas, const BoardView& board, GlyphStyle glyphs);

/// All its cells, from `corner`, with no border.
void writePosition(Canvas& canvas, Place corner, const Position& position, GlyphStyle glyphs);

/// Green when won, red when lost.
[[nodiscard]] Ink inkOf(Status status, Ink otherwise);

/// Whether the `*` has no room beside the glyph.
[[nodiscard]] bool cursorCoversGlyph(const BoardView& board, GlyphStyle glyphs);

}  // namespace minesweeper
