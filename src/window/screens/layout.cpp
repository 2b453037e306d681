#include "window/screens/layout.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::window {
namespace {

/// In units: the narrowest top bar that has the live counters in one row.
constexpr float barWithCounters = 590;

int pixelsAt(float scale, float units) { return static_cast<int>(std::lround(units * scale)); }

float barUnitsFor(float widthInUnits, const settings::Settings& settings) {
    if (settings.classicSkin) return widthInUnits < 420 && settings.liveCounters ? 84 : 42;
    return widthInUnits < (settings.liveCounters ? barWithCounters : 480) ? 84 : 56;
}

}  // namespace

WindowLayout::WindowLayout(SDL_Point size, float scale, float baseScale, const settings::Settings& settings,
                           bool isByTouch)
    : window{0, 0, size.x, size.y}, scale(scale) {
    const auto px = [scale](float units) { return pixelsAt(scale, units); };
    const auto cellPx = [baseScale](float units) { return pixelsAt(baseScale, units); };
    borderWidth = settings.classicSkin ? px(10 * largestBorderDot) : 0;
    const int head = settings.classicSkin ? px(50 * largestBorderDot) : 0;
    bar = {0, 0, size.x, px(barUnitsFor(static_cast<float>(size.x) / scale, settings))};
    footer = {0, size.y - px(30), size.x, px(30)};
    const int side = px(12) + borderWidth / 2;
    const int top = bar.h + px(10) + head;
    room = {side, top, std::max(1, size.x - 2 * side), std::max(1, footer.y - px(8) - borderWidth / 2 - top)};
    constexpr int largestImage = 170;  // Keeps the atlas within 2048 pixels, which every card takes.
    metrics = {.width = room.w,
               .height = room.h,
               .panelWidth = px(232) + borderWidth,
               .stripHeight = std::min(px(size.x < px(1060) ? 150 : 116) + borderWidth / 2, room.h * 2 / 5),
               .smallestCell = cellPx(5),
               .smallestFit = cellPx(18),
               .largestFit = std::min(cellPx(60), largestImage),
               .largestCell = std::min(cellPx(96), largestImage)};
    metrics.barHeight = metrics.stripHeight;
    if (isByTouch) arrangeForTouch(head);
}

void WindowLayout::arrangeForTouch(int head) {
    const auto px = [this](float units) { return pixelsAt(scale, units); };
    const int band = px(minTouchTarget) + 2 * px(4);
    Rect free = window;
    tools = window.h > window.w ? cutBottom(free, band) : cutRight(free, px(96));
    bar = cutTop(free, band);
    footer = cutBottom(free, px(minTouchTarget));  // Room for a notice with a button, so that it hides no cell.
    cutTop(free, head + px(4));
    cutBottom(free, borderWidth / 2);
    room = inset(free, px(6) + borderWidth / 2, 0);
    room = {room.x, room.y, std::max(1, room.w), std::max(1, room.h)};
    metrics.width = room.w;
    metrics.height = room.h;
    metrics.panelWidth = px(252) + borderWidth;
    metrics.stripHeight = std::min(px(230), room.h * 2 / 5);
    metrics.barHeight = std::min(px(64), metrics.stripHeight);  // It takes the footer's room too.
    metrics.smallestFit = px(12);
    metrics.smallestForFinger = px(26);
    metrics.isByTouch = true;
}

SDL_Point windowAround(SDL_Point board, SDL_Point desktop, float scale, const settings::Settings& settings) {
    // In a smaller one, the end panel and the menu would be mostly out of sight.
    const SDL_Point least{pixelsAt(scale, 680), pixelsAt(scale, settings.classicSkin ? 620 : 570)};
    const int stripWidth = pixelsAt(scale, 760);
    const WindowLayout sample({std::max(board.x, least.x), 4 * least.y}, scale, scale, settings);
    const SDL_Point bare{board.x + sample.window.w - sample.room.w, board.y + sample.window.h - sample.room.h};
    const SDL_Point below{bare.x, bare.y + sample.metrics.stripHeight};
    const SDL_Point beside{bare.x + sample.metrics.panelWidth, bare.y};

    const bool suitsStrip = board.x >= stripWidth && below.y <= desktop.y;
    const SDL_Point wanted = suitsStrip || beside.x > desktop.x ? below : beside;
    return {std::min(std::max(wanted.x, least.x), desktop.x), std::min(std::max(wanted.y, least.y), desktop.y)};
}

}  // namespace minesweeper::window
