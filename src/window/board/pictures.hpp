#pragma once

#include <variant>

#include "view/board_view.hpp"
#include "window/board/cell_canvas.hpp"

namespace minesweeper {

/// Drawn over a face.
enum class Overlay { Cursor, Pointer, Glow, GoodGlow, BadGlow };

/// A covered cell with its odds, in place of its face.
struct OddsFace {
    int percent = 0;
    bool isFlagged = false;
    friend bool operator==(OddsFace, OddsFace) = default;
    bool operator<(OddsFace other) const {
        return std::pair(percent, isFlagged) < std::pair(other.percent, other.isFlagged);
    }
};

/// The name of a number in a proof, as a small tag in the middle of the picture.
enum class Letter : char {};

/// A number that has nothing left to do, in place of its face.
enum class DimNumber : int {};

using Picture = std::variant<Face, OddsFace, DimNumber, Overlay, HighlightKind, Letter>;

/// A picture in its place.
struct Stamp {
    Picture picture;
    RoomPoint corner;
    double opacity = 1;
    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// What, besides its size, decides how a cell looks.
struct CellStyle {
    const Theme* theme = nullptr;
    bool plainDigits = false;
    bool dimsFinished = false;
    friend bool operator==(CellStyle, CellStyle) = default;
};

void paint(CellCanvas& canvas, const Picture& picture, CellStyle style);

}  // namespace minesweeper
