#pragma once

#include <SDL.h>

namespace minesweeper::window {

/// A rectangle in pixels.
using Rect = SDL_Rect;

/// Shrinks `rect` by `across` at the left and right, and by `down` at the top and bottom.
[[nodiscard]] constexpr Rect inset(Rect rect, int across, int down) {
    return {rect.x + across, rect.y + down, rect.w - 2 * across, rect.h - 2 * down};
}

/// Whether `inner` lies wholly in `outer`.
[[nodiscard]] constexpr bool contains(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

/// Returns a strip of that height, centred vertically in `rect`.
[[nodiscard]] constexpr Rect centredStrip(Rect rect, int height) {
    return {rect.x, rect.y + (rect.h - height) / 2, rect.w, height};
}

// Each of these cuts a strip off one side of `rect` and returns it. `rect` keeps the rest.

constexpr Rect cutLeft(Rect& rect, int width) {
    rect = {rect.x + width, rect.y, rect.w - width, rect.h};
    return {rect.x - width, rect.y, width, rect.h};
}

constexpr Rect cutRight(Rect& rect, int width) {
    rect.w -= width;
    return {rect.x + rect.w, rect.y, width, rect.h};
}

constexpr Rect cutTop(Rect& rect, int height) {
    rect = {rect.x, rect.y + height, rect.w, rect.h - height};
    return {rect.x, rect.y - height, rect.w, height};
}

constexpr Rect cutBottom(Rect& rect, int height) {
    rect.h -= height;
    return {rect.x, rect.y + rect.h, rect.w, height};
}

}  // namespace minesweeper::window
