#pragma once

#include <string_view>

#include "window/fonts/font_library.hpp"
#include "window/system/rect.hpp"
#include "window/theme/theme.hpp"

namespace minesweeper::window {

/// A surface on which one cell's image is composed from sprites and glyphs, at the exact pixel size.
class CellCanvas {
public:
    /// A place in the cell, from 0 to 1 on each axis.
    struct Anchor {
        double x;
        double y;
    };
    static constexpr Anchor middle{0.5, 0.5};

    CellCanvas(FontLibrary& fonts, int size);

    /// Fills the whole cell. An alpha of 0 makes it transparent, for an image that is drawn over another.
    void clear(Colour colour);
    /// Fills a rectangle of pixels.
    void fill(Rect part, Colour colour);
    /// Draws a tinted sprite. `share` is its size relative to the tile, which is the cell less the gap to the next.
    void sprite(std::string_view name, Colour colour, double share = 1, Anchor at = middle);
    /// Draws `text` so that it is `share` of the cell high. Returns false if no font has it.
    bool glyph(std::u32string_view text, Colour colour, double share, Anchor at = middle);

    [[nodiscard]] SDL_Surface& surface() const { return *surface_; }

private:
    void blit(SDL_Surface& image, Rect part, Colour colour, Anchor at);

    FontLibrary* fonts_;
    int size_;
    int tileSize_;
    SdlPtr<SDL_Surface> surface_;
};

}  // namespace minesweeper::window
