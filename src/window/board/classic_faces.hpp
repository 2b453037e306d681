#pragma once

#include "view/board_view.hpp"
#include "window/board/cell_canvas.hpp"

namespace minesweeper {

/// A cell of the classic skin. It is drawn on a grid of 16 by 16 dots, so it is sharp at any size.
void paintClassic(CellCanvas& canvas, Face face, const Theme& theme);
/// An open cell with a digit from 1 to 8.
void paintClassicNumber(CellCanvas& canvas, int number, Colour colour);
/// The raised edge of a covered cell, round what is there.
void paintClassicBevel(CellCanvas& canvas);

}  // namespace minesweeper
