#pragma once

#include <string_view>

#include "window/look/font_library.hpp"
#include "window/look/theme.hpp"

namespace minesweeper {

/// One cell's picture, built up from sprites and glyphs at the exact pixel size.
class CellCanvas {
public:
    /// A place in the cell, from 0 to 1 on each axis.
    struct Anchor {
        double x;
        double y;
    };
    static constexpr Anchor middle{0.5, 0.5};

    CellCanvas(FontLibrary& fonts, int size);

    /// An alpha of 0 leaves it clear, for a picture that is laid over another.
    void clear(Colour colour);
    /// In pixels.
    void fill(SDL_Rect part, Colour colour);
    /// `share` is of the tile, which leaves a gap to the next cell.
    void sprite(std::string_view name, Colour colour, double share = 1, Anchor at = middle);
    /// Its ink is `share` of the cell high. Returns false if no font can draw it.
    bool glyph(std::u32string_view text, Colour colour, double share, Anchor at = middle);

    [[nodiscard]] const SDL_Surface& surface() const { return *surface_; }

private:
    void stamp(SDL_Surface& picture, SDL_Rect part, Colour colour, Anchor at);

    FontLibrary* fonts_;
    int size_;
    int tileSize_;
    Owned<SDL_Surface> surface_;
};

}  // namespace minesweeper
