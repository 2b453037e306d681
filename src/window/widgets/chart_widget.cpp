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
Box drawAxes(Brush& brush, Box box, const Plot& plot) {
    const Theme& theme = brush.theme();
    const int line = brush.lineHeight(Type::Small);
    int labelWidth = 0;
    for (const AxisTick& tick : plot.up) labelWidth = std::max(labelWidth, brush.widthOf(tick.label, Type::Small));
    const Box below = cutBottom(box, line + brush.px(2));
    const Box left = cutLeft(box, labelWidth + brush.px(8));
    cutTop(box, line / 2);
    cutRight(box, brush.px(6));

    for (const AxisTick& tick : plot.up) {
        const int y = pixelOf({.y = tick.at}, box).y;
        Brush::fill({box.x, y, box.w, 1}, mixed(theme.well, theme.quiet, 0.3));
        brush.text({left.x, y - line / 2, labelWidth, line}, tick.label, Type::Small, theme.quiet, Align::Right);
    }
    int freeFrom = below.x;
    for (const AxisTick& tick : plot.across) {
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

/// Draws many points as the squares of a coarse grid that they touch, joined into upright runs, so that the cost of
/// drawing them is bounded.
void drawCrowd(const Brush& brush, const std::vector<ChartPoint>& points, Box area, Colour colour) {
    const int side = std::max(2, brush.px(3));
    const Grid grid{area.w / side + 1, area.h / side + 2};
    CellMap<std::uint8_t> isTouched(grid);
    for (const ChartPoint& point : points) {
        const SDL_Point at = pixelOf(point, area);
        isTouched[{(at.x - area.x) / side, (at.y - area.y) / side}] = 1;
    }
    for (int column = 0; column < grid.width; ++column) {
        for (int row = 0, run = 0; row < grid.height; ++row) {
            if (isTouched[{column, row}] != 0) {
                ++run;
            } else if (run > 0) {
                Brush::fill({area.x + column * side, area.y + (row - run) * side, side, run * side}, colour);
                run = 0;
            }
        }
    }
}

void drawQuietDots(const Brush& brush, const std::vector<ChartPoint>& points, Box area) {
    constexpr std::size_t mostSingleDots = 400;
    const Theme& theme = brush.theme();
    const bool isCrowd = points.size() > mostSingleDots;
    const Colour colour = mixed(theme.well, theme.graphicOf(Tone::Plain), isCrowd ? 0.35 : 0.6);
    if (isCrowd && points.front().dot == Tone::Quiet) {
        drawCrowd(brush, points, area, colour);
        return;
    }
    const int reach = brush.px(points.size() > 40 ? 2 : 3);
    for (const ChartPoint& point : points) {
        if (point.dot != Tone::Quiet) continue;
        const SDL_Point at = pixelOf(point, area);
        const Box dot{at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1};
        Brush::fill(inset(dot, (reach + 1) / 2, 0), colour);
        Brush::fill(inset(dot, 0, (reach + 1) / 2), colour);
    }
}

void drawPlot(const Brush& brush, const Plot& plot, Box area) {
    drawQuietDots(brush, plot.points, area);
    for (const Curve& curve : plot.curves) {
        for (std::size_t index = 1; index < curve.points.size(); ++index) {
            drawLine(pixelOf(curve.points[index - 1], area), pixelOf(curve.points[index], area),
                     std::max(2, brush.px(2)), brush.theme().graphicOf(curve.tone));
        }
    }
    for (const ChartPoint& point : plot.points) {
        if (point.dot && point.dot != Tone::Quiet) drawDot(brush, pixelOf(point, area), *point.dot);
    }
}

/// Takes its room off the right end of `caption`, as far as the title leaves any.
void drawLegend(Brush& brush, Box& caption, const Plot& plot, int titleWidth) {
    int needed = titleWidth;
    for (const Curve& curve : plot.curves) needed += brush.widthOf(curve.label, Type::Small) + brush.px(30);
    if (needed > caption.w) return;
    for (std::size_t index = plot.curves.size(); index > 0; --index) {
        const Curve& curve = plot.curves[index - 1];
        if (curve.label.empty()) continue;
        Box entry = cutRight(caption, brush.widthOf(curve.label, Type::Small) + brush.px(30));
        Brush::fill(middleBand(inset(cutLeft(entry, brush.px(30)), brush.px(8), 0), brush.px(3)),
                    brush.theme().graphicOf(curve.tone));
        brush.text(entry, curve.label, Type::Small, brush.theme().quiet);
    }
}

/// Along a line, the pointer's height matters less than among scattered points.
int pointNearPointer(const Plot& plot, Box area) {
    const ImVec2 pointer = ImGui::GetMousePos();
    const float weightOfHeight = plot.points.front().dot == Tone::Quiet ? 1 : 0.25F;
    const auto nearest = std::ranges::min_element(plot.points, {}, [&](const ChartPoint& point) {
        const SDL_Point at = pixelOf(point, area);
        const float across = static_cast<float>(at.x) - pointer.x;
        const float down = (static_cast<float>(at.y) - pointer.y) * weightOfHeight;
        return across * across + down * down;
    });
    return static_cast<int>(nearest - plot.points.begin());
}

void explainPoint(Brush& brush, const Chart& chart, int index, Box area) {
    const ChartPoint& point = chart.plot->points[index];
    const SDL_Point at = pixelOf(point, area);
    drawDot(brush, at, point.dot == Tone::Bad ? Tone::Bad : Tone::Accent);
    if (ImGui::IsRectVisible(vectorOf(at.x, at.y), vectorOf(at.x + 1, at.y + 1)))
        brush.tooltipAt(at, chart.aboutPoint(index));
}

}  // namespace

Outcome drawChart(Brush& brush, const ItemSpot& spot, const Chart& chart) {
    const Theme& theme = brush.theme();
    brush.fillRounded(spot.box, theme.well, brush.px(8));
    if (spot.focus) brush.focusRing(spot.box);
    Box free = chart.isSmall ? inset(spot.box, brush.px(8), brush.px(4)) : inset(spot.box, brush.px(12), brush.px(6));
    Box caption = cutTop(free, brush.px(chart.isSmall ? 17 : 26));
    const Type type = chart.isSmall ? Type::Small : Type::Strong;
    if (chart.plot) drawLegend(brush, caption, *chart.plot, brush.widthOf(chart.title, type));
    brush.text(caption, chart.title, type, chart.isSmall ? theme.quiet : theme.text);
    if (!chart.plot) {
        brush.paragraph(free, chart.whenEmpty, Type::Small, theme.quiet);
        return std::nullopt;
    }

    const Box area = drawAxes(brush, free, *chart.plot);
    if (area.w <= 0 || area.h <= 0) return std::nullopt;
    drawPlot(brush, *chart.plot, area);
    if (chart.pointCount() == 0) return std::nullopt;
    if (isPointedAt(spot.box)) {
        const int index = pointNearPointer(*chart.plot, area);
        explainPoint(brush, chart, index, area);
        if (chart.onOpen && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return Pick{index};
    } else if (const OnPoint* const focus = spot.focusOn<OnPoint>()) {
        explainPoint(brush, chart, focus->index, area);
    }
    return std::nullopt;
}

}  // namespace minesweeper
