#pragma once

#include <variant>

#include "view/board_view.hpp"
#include "window/board/cell_canvas.hpp"

namespace minesweeper::window {

/// A transparent image that is drawn over a cell.
enum class Overlay { Cursor, Pointer, Glow, GoodGlow, BadGlow };

/// A covered cell that shows its chance of being a mine.
struct OddsFace {
    int percent = 0;
    bool isFlagged = false;
    friend bool operator==(OddsFace, OddsFace) = default;
    bool operator<(OddsFace other) const {
        return std::pair(percent, isFlagged) < std::pair(other.percent, other.isFlagged);
    }
};

/// The letter by which a proof refers to a number, drawn as a small tag.
enum class ProofLetter : char {};

/// A number whose neighbours are all revealed or flagged, drawn faded.
enum class DimNumber : int {};

/// A scrap of paper that flies at a win, in the colour of that number.
enum class Confetti : int {};

/// Identifies one image of a cell's size.
using CellImage = std::variant<view::Face, OddsFace, DimNumber, Overlay, wording::HighlightKind, ProofLetter, Confetti>;

/// An image, and where on the board it is drawn.
struct PlacedImage {
    CellImage image;
    view::RoomPoint corner;
    double opacity = 1;
    friend bool operator==(const PlacedImage&, const PlacedImage&) = default;
};

/// The options that decide how a cell looks, apart from its size.
struct CellStyle {
    const Theme* theme = nullptr;
    bool plainDigits = false;
    bool dimsFinished = false;
    friend bool operator==(CellStyle, CellStyle) = default;
};

/// Paints an image onto `canvas`, replacing what was there.
void paint(CellCanvas& canvas, const CellImage& image, CellStyle style);

}  // namespace minesweeper::window
