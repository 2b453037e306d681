#include "window/widgets/chart_widget.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper {
namespace {

SDL_Point pixelOf(const ChartPoint& point, Box plot) {
    return {plot.x + static_cast<int>(point.x * plot.w), plot.y + plot.h - static_cast<int>(point.y * plot.h)};
}

// Made of short upright pieces, because SDL's software triangles have ragged edges.
void drawLine(SDL_Point from, SDL_Point to, int thickness, Colour colour) {
    const int steps = std::max(1, std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)));
    const auto along = [&](int step) {
        return SDL_Point{from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps};
    };
    for (int step = 0; step < steps; ++step) {
        const SDL_Point start = along(step);
        const SDL_Point end = along(step + 1);
        Brush::fill({std::min(start.x, end.x) - thickness / 2, std::min(start.y, end.y) - thickness / 2,
                     std::abs(end.x - start.x) + thickness - 1, std::abs(end.y - start.y) + thickness},
                    colour);
    }
}

/// Takes the room for the labels off `box`, and gives what is left for the line.
Box drawAxes(Brush& brush, Box box, const Chart& chart) {
    const Theme& theme = brush.theme();
    const int line = brush.lineHeight(Type::Small);
    int labelWidth = 0;
    for (const AxisTick& tick : chart.up.ticks)
        labelWidth = std::max(labelWidth, brush.widthOf(tick.label, Type::Small));
    const Box below = cutBottom(box, line + brush.px(2));
    const Box left = cutLeft(box, labelWidth + brush.px(8));
    cutTop(box, line / 2);
    cutRight(box, brush.px(6));

    for (const AxisTick& tick : chart.up.ticks) {
        const int y = pixelOf({.y = tick.at}, box).y;
        Brush::fill({box.x, y, box.w, 1}, mixed(theme.well, theme.quiet, 0.3));
        brush.text({left.x, y - line / 2, labelWidth, line}, tick.label, Type::Small, theme.quiet, Align::Right);
    }
    int freeFrom = below.x;
    for (const AxisTick& tick : chart.across.ticks) {
        const int x = pixelOf({.x = tick.at}, box).x;
        const int width = brush.widthOf(tick.label, Type::Small);
        const int start = std::min(std::max(x - width / 2, box.x), below.x + below.w - width);
        if (start < freeFrom) continue;
        Brush::fill({x, box.y + box.h, 1, brush.px(3)}, theme.quiet);
        brush.text({start, below.y + brush.px(3), width, line}, tick.label, Type::Small, theme.quiet);
        freeFrom = start + width + brush.px(6);
    }
    return box;
}

// A guess is a disc and a hit is a square, so that they differ in more than colour.
void drawDot(const Brush& brush, SDL_Point at, Tone tone) {
    const int radius = brush.px(4);
    brush.fillRounded({at.x - radius, at.y - radius, 2 * radius, 2 * radius}, brush.theme().inkOf(tone),
                      tone == Tone::Bad ? 0 : radius);
}

const ChartPoint* pointToExplain(const ItemSpot& spot, const Chart& chart, Box plot) {
    if (isPointedAt(spot.box)) {
        const ImVec2 pointer = ImGui::GetMousePos();
        return &*std::ranges::min_element(chart.points, {}, [&](const ChartPoint& point) {
            const SDL_Point at = pixelOf(point, plot);
            return std::hypot(static_cast<float>(at.x) - pointer.x, (static_cast<float>(at.y) - pointer.y) / 4);
        });
    }
    const OnPoint* const focus = spot.focusOn<OnPoint>();
    return focus != nullptr ? &chart.points[focus->index] : nullptr;
}

}  // namespace

void drawChart(Brush& brush, const ItemSpot& spot, const Chart& chart) {
    const Theme& theme = brush.theme();
    brush.fillRounded(spot.box, theme.well, brush.px(8));
    if (spot.focus) brush.focusRing(spot.box);
    Box free = chart.isSmall ? inset(spot.box, brush.px(8), brush.px(4)) : inset(spot.box, brush.px(12), brush.px(8));
    const Box caption = cutTop(free, brush.px(chart.isSmall ? 17 : 24));
    const std::string title = chart.up.unit.empty() ? chart.title : chart.title + " (" + chart.up.unit + ")";
    brush.longText(caption, title, chart.isSmall ? Type::Small : Type::Strong,
                   chart.isSmall ? theme.quiet : theme.text);
    if (chart.points.empty()) {
        brush.paragraph(free, chart.whenEmpty, Type::Small, theme.quiet);
        return;
    }

    const Box plot = drawAxes(brush, free, chart);
    for (std::size_t index = 1; index < chart.points.size(); ++index) {
        drawLine(pixelOf(chart.points[index - 1], plot), pixelOf(chart.points[index], plot), std::max(2, brush.px(2)),
                 theme.numbers[0]);
    }
    for (const ChartPoint& point : chart.points) {
        if (point.dot) drawDot(brush, pixelOf(point, plot), *point.dot);
    }
    if (const ChartPoint* const point = pointToExplain(spot, chart, plot)) {
        const SDL_Point at = pixelOf(*point, plot);
        drawDot(brush, at, point->dot == Tone::Bad ? Tone::Bad : Tone::Accent);
        if (ImGui::IsRectVisible(vectorOf(at.x, at.y), vectorOf(at.x + 1, at.y + 1))) brush.tooltipAt(at, point->about);
    }
}

}  // namespace minesweeper
