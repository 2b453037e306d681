#pragma once

#include <map>

#include "window/board/cell_image.hpp"

namespace minesweeper::window {

/// A texture atlas of cell images at one size, each painted when it is first needed. Copying from it unscaled is both
/// sharp and, in software, five times faster than drawing geometry.
class CellAtlas {
public:
    CellAtlas(SDL_Renderer* renderer, FontLibrary& fonts, int cellSize, CellStyle style);

    [[nodiscard]] bool isFor(int cellSize, CellStyle style) const { return cellSize == cellSize_ && style == style_; }
    void draw(const CellImage& image, SDL_Point corner, double opacity = 1);

    /// Returns the texture, for ImGui to draw from.
    [[nodiscard]] SDL_Texture* texture() const { return texture_.get(); }
    /// Returns where an image is in the texture, in coordinates from 0 to 1.
    [[nodiscard]] SDL_FRect uvRectOf(const CellImage& image);

private:
    [[nodiscard]] const Rect& slotOf(const CellImage& image);

    SDL_Renderer* renderer_;
    int cellSize_;
    CellStyle style_;
    CellCanvas canvas_;
    SdlPtr<SDL_Texture> texture_;
    std::map<CellImage, Rect> slots_;
};

}  // namespace minesweeper::window
