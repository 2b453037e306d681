#pragma once

#include <variant>

#include "app/view/board_view.hpp"
#include "window/board/cell_canvas.hpp"

namespace minesweeper {

/// Drawn over a face.
enum class Overlay { Cursor };

using Picture = std::variant<Face, Overlay>;

/// What, besides its size, decides how a cell looks.
struct CellStyle {
    const Theme* theme = nullptr;
    bool plainDigits = false;
    friend bool operator==(CellStyle, CellStyle) = default;
};

void paint(CellCanvas& canvas, const Picture& picture, CellStyle style);

}  // namespace minesweeper
