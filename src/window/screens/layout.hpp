#pragma once

#include <cmath>

#include "view/viewport.hpp"
#include "window/screens/brush.hpp"

namespace minesweeper {

/// How the window is divided, in pixels.
struct WindowLayout {
    Box window;
    Box bar;
    Box room;
    Box footer;
    Room metrics;
    float scale = 1;

    WindowLayout() = default;
    WindowLayout(SDL_Point size, float scale) : window{0, 0, size.x, size.y}, scale(scale) {
        const auto px = [scale](float units) { return static_cast<int>(std::lround(units * scale)); };
        bar = {0, 0, size.x, px(56)};
        footer = {0, size.y - px(30), size.x, px(30)};
        room = {px(12), bar.h + px(10), std::max(1, size.x - px(24)), std::max(1, footer.y - bar.h - px(18))};
        constexpr int largestPicture = 170;  // Keeps the atlas within 2048 pixels, which every card takes.
        metrics = {.width = room.w,
                   .height = room.h,
                   .panelWidth = px(232),
                   .stripHeight = px(116),
                   .smallestCell = px(5),
                   .smallestFit = px(18),
                   .largestFit = std::min(px(60), largestPicture),
                   .largestCell = std::min(px(96), largestPicture)};
    }
};

}  // namespace minesweeper
