#include "window/board/cell_canvas.hpp"

#include <cmath>

#include "engine/text.hpp"
#include "window/theme/sprite.hpp"

namespace minesweeper::window {
namespace {

int nearestPixel(double length) { return static_cast<int>(std::lround(length)); }

/// The part of a rendered line that is not empty. Centring the line itself would put each glyph somewhere else.
Rect inkIn(const SDL_Surface& line) {
    SDL_Point first{line.w, line.h};
    SDL_Point last{-1, -1};
    for (int y = 0; y < line.h; ++y) {
        const auto* const row = reinterpret_cast<const Uint32*>(static_cast<const char*>(line.pixels) + y * line.pitch);
        for (int x = 0; x < line.w; ++x) {
            const Uint32 alpha = row[x] >> 24;
            if (alpha < 8) continue;
            first = {std::min(first.x, x), std::min(first.y, y)};
            last = {std::max(last.x, x), y};
        }
    }
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

/// The height of a glyph's ink, as a share of the font's size.
double inkShareOf(TTF_Font* font, char32_t character) {
    constexpr int probeSize = 200;
    int bottom = 0;
    int top = probeSize;
    TTF_SetFontSize(font, probeSize);
    TTF_GlyphMetrics32(font, character, nullptr, nullptr, &bottom, &top, nullptr);
    return std::max(top - bottom, 1) / double{probeSize};
}

}  // namespace

CellCanvas::CellCanvas(FontLibrary& fonts, int size)
    : fonts_(&fonts),
      size_(size),
      tileSize_(size - std::max(1, nearestPixel(size / 18.0))),
      surface_(own(SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_ARGB8888))) {}

void CellCanvas::clear(Colour colour) { fill({0, 0, size_, size_}, colour); }

void CellCanvas::fill(Rect part, Colour colour) {
    SDL_FillRect(surface_.get(), &part, SDL_MapRGBA(surface_->format, colour.r, colour.g, colour.b, colour.a));
}

void CellCanvas::sprite(std::string_view name, Colour colour, double share, Anchor at) {
    const SdlPtr<SDL_Surface> image = loadSprite(name, std::max(1, nearestPixel(tileSize_ * share)));
    blit(*image, {0, 0, image->w, image->h}, colour, at);
}

bool CellCanvas::glyph(std::u32string_view text, Colour colour, double share, Anchor at) {
    const LoadedFont* const loaded = fonts_->fontFor(text.front(), FontWeight::Bold);
    if (loaded == nullptr) return false;
    TTF_Font* const font = loaded->handle.get();
    const bool isDigit = text.front() >= U'0' && text.front() <= U'9';
    const char32_t measured = isDigit ? U'1' : text.front();  // All digits get the same size.
    TTF_SetFontSize(font, std::max(1, nearestPixel(size_ * share / inkShareOf(font, measured))));
    if (TTF_GetFontHinting(font) != TTF_HINTING_LIGHT) TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    const SdlPtr<SDL_Surface> line(TTF_RenderUTF8_Blended(font, toUtf8(text).c_str(), {255, 255, 255, 255}));
    if (!line) return false;
    blit(*line, inkIn(*line), colour, at);
    return true;
}

void CellCanvas::blit(SDL_Surface& image, Rect part, Colour colour, Anchor at) {
    const int inset = (size_ - tileSize_) / 2;
    Rect target{inset + static_cast<int>(std::floor(tileSize_ * at.x - part.w / 2.0 + 0.25)),
                inset + static_cast<int>(std::floor(tileSize_ * at.y - part.h / 2.0 + 0.25)), part.w, part.h};
    SDL_SetSurfaceColorMod(&image, colour.r, colour.g, colour.b);
    SDL_SetSurfaceBlendMode(&image, SDL_BLENDMODE_BLEND);
    SDL_BlitSurface(&image, &part, surface_.get(), &target);
}

}  // namespace minesweeper::window
