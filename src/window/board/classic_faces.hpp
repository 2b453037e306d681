#pragma once

#include "view/board_view.hpp"
#include "window/board/cell_canvas.hpp"

namespace minesweeper::window {

/// Paints a cell of the classic skin. It uses a grid of 16 by 16 dots, so it is sharp at any size.
void paintClassic(CellCanvas& canvas, view::Face face, const Theme& theme);
/// Paints an open cell with a digit from 1 to 8.
void paintClassicNumber(CellCanvas& canvas, int number, Colour colour);
/// Paints the raised edge of a covered cell over what is already there.
void paintClassicBevel(CellCanvas& canvas);

}  // namespace minesweeper::window
