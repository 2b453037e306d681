#pragma once

#include <SDL.h>

namespace minesweeper {

/// A rectangle in pixels.
using Box = SDL_Rect;

/// Shrinks `box` by `across` at the left and right, and by `down` at the top and bottom.
[[nodiscard]] constexpr Box inset(Box box, int across, int down) {
    return {box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down};
}

/// Returns a strip of that height, centred vertically in `box`.
[[nodiscard]] constexpr Box middleBand(Box box, int height) {
    return {box.x, box.y + (box.h - height) / 2, box.w, height};
}

// Each of these cuts a strip off one side of `box` and returns it. `box` keeps the rest.

constexpr Box cutLeft(Box& box, int width) {
    box = {box.x + width, box.y, box.w - width, box.h};
    return {box.x - width, box.y, width, box.h};
}

constexpr Box cutRight(Box& box, int width) {
    box.w -= width;
    return {box.x + box.w, box.y, width, box.h};
}

constexpr Box cutTop(Box& box, int height) {
    box = {box.x, box.y + height, box.w, box.h - height};
    return {box.x, box.y - height, box.w, height};
}

constexpr Box cutBottom(Box& box, int height) {
    box.h -= height;
    return {box.x, box.y + box.h, box.w, height};
}

}  // namespace minesweeper
