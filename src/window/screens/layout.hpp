#pragma once

#include <algorithm>
#include <cmath>

#include "view/viewport.hpp"
#include "window/widgets/box.hpp"

namespace minesweeper {

/// How the window is divided, in pixels.
struct WindowLayout {
    Box window{};
    Box bar{};
    Box room{};
    Box footer{};
    Room metrics;
    float scale = 1;

    WindowLayout() = default;
    /// The cells follow `plainScale`, so that a larger interface does not make a board scroll that would fit.
    WindowLayout(SDL_Point size, float scale, float plainScale) : window{0, 0, size.x, size.y}, scale(scale) {
        const auto px = [scale](float units) { return static_cast<int>(std::lround(units * scale)); };
        const auto cellPx = [plainScale](float units) { return static_cast<int>(std::lround(units * plainScale)); };
        bar = {0, 0, size.x, px(size.x < px(480) ? 84 : 56)};
        footer = {0, size.y - px(30), size.x, px(30)};
        room = {px(12), bar.h + px(10), std::max(1, size.x - px(24)), std::max(1, footer.y - bar.h - px(18))};
        constexpr int largestPicture = 170;  // Keeps the atlas within 2048 pixels, which every card takes.
        metrics = {.width = room.w,
                   .height = room.h,
                   .panelWidth = px(232),
                   .stripHeight = std::min(px(size.x < px(1060) ? 150 : 116), room.h * 2 / 5),
                   .smallestCell = cellPx(5),
                   .smallestFit = cellPx(18),
                   .largestFit = std::min(cellPx(60), largestPicture),
                   .largestCell = std::min(cellPx(96), largestPicture)};
    }
};

}  // namespace minesweeper
