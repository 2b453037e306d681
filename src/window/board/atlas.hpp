#pragma once

#include <map>

#include "window/board/pictures.hpp"

namespace minesweeper {

/// One texture with the pictures of cells at one size, each painted when it is first needed. Copying from it unscaled
/// is both sharp and, in software, five times faster than drawing geometry.
class Atlas {
public:
    Atlas(SDL_Renderer* renderer, FontLibrary& fonts, int cellSize, CellStyle style);

    [[nodiscard]] bool isFor(int cellSize, CellStyle style) const { return cellSize == cellSize_ && style == style_; }
    void draw(const Picture& picture, SDL_Point corner, double opacity = 1);

    /// For ImGui, which takes a texture and a part of it from 0 to 1.
    [[nodiscard]] SDL_Texture* texture() const { return texture_.get(); }
    [[nodiscard]] SDL_FRect partWith(const Picture& picture);

private:
    [[nodiscard]] const SDL_Rect& slotOf(const Picture& picture);

    SDL_Renderer* renderer_;
    int cellSize_;
    CellStyle style_;
    CellCanvas canvas_;
    Owned<SDL_Texture> texture_;
    std::map<Picture, SDL_Rect> slots_;
};

}  // namespace minesweeper
