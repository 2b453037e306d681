#include "window/widgets/chart_widget.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::window {
namespace {

SDL_Point pixelOf(const view::ChartPoint& point, Rect plot) {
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
        Painter::fill({std::min(start.x, end.x) - thickness / 2, std::min(start.y, end.y) - thickness / 2,
                       std::abs(end.x - start.x) + thickness - 1, std::abs(end.y - start.y) + thickness},
                      colour);
    }
}

/// Takes the room for the labels off `rect`, and gives what is left for the line.
Rect drawAxes(Painter& painter, Rect rect, const view::Plot& plot) {
    const Theme& theme = painter.theme();
    const int line = painter.lineHeight(TextStyle::Small);
    int labelWidth = 0;
    for (const view::AxisTick& tick : plot.up)
        labelWidth = std::max(labelWidth, painter.widthOf(tick.label, TextStyle::Small));
    const Rect below = cutBottom(rect, line + painter.px(2));
    const Rect left = cutLeft(rect, labelWidth + painter.px(8));
    cutTop(rect, line / 2);
    cutRight(rect, painter.px(6));

    for (const view::AxisTick& tick : plot.up) {
        const int y = pixelOf({.y = tick.at}, rect).y;
        Painter::fill({rect.x, y, rect.w, 1}, mixColours(theme.well, theme.quiet, 0.3));
        painter.text({left.x, y - line / 2, labelWidth, line}, tick.label, TextStyle::Small, theme.quiet, Align::Right);
    }
    int freeFrom = below.x;
    for (const view::AxisTick& tick : plot.across) {
        const int x = pixelOf({.x = tick.at}, rect).x;
        const int width = painter.widthOf(tick.label, TextStyle::Small);
        const int start = std::min(std::max(x - width / 2, rect.x), below.x + below.w - width);
        if (start < freeFrom) continue;
        Painter::fill({x, rect.y + rect.h, 1, painter.px(3)}, theme.quiet);
        painter.text({start, below.y + painter.px(3), width, line}, tick.label, TextStyle::Small, theme.quiet);
        freeFrom = start + width + painter.px(6);
    }
    return rect;
}

// A guess is a disc and a hit is a square, so that they differ in more than colour.
void drawDot(const Painter& painter, SDL_Point at, view::Tone tone) {
    const int radius = painter.px(4);
    painter.fillRounded({at.x - radius, at.y - radius, 2 * radius, 2 * radius}, painter.theme().textColourOf(tone),
                        tone == view::Tone::Bad ? 0 : radius);
}

/// Draws many points as the squares of a coarse grid that they touch, joined into upright runs, so that the cost of
/// drawing them is bounded.
void drawDensePoints(const Painter& painter, const std::vector<view::ChartPoint>& points, Rect plotRect,
                     Colour colour) {
    const int side = std::max(2, painter.px(3));
    const Grid grid{plotRect.w / side + 1, plotRect.h / side + 2};
    CellMap<std::uint8_t> isTouched(grid);
    for (const view::ChartPoint& point : points) {
        const SDL_Point at = pixelOf(point, plotRect);
        isTouched[{(at.x - plotRect.x) / side, (at.y - plotRect.y) / side}] = 1;
    }
    for (int column = 0; column < grid.width; ++column) {
        for (int row = 0, run = 0; row < grid.height; ++row) {
            if (isTouched[{column, row}] != 0) {
                ++run;
            } else if (run > 0) {
                Painter::fill({plotRect.x + column * side, plotRect.y + (row - run) * side, side, run * side}, colour);
                run = 0;
            }
        }
    }
}

void drawQuietDots(const Painter& painter, const std::vector<view::ChartPoint>& points, Rect plotRect) {
    constexpr std::size_t mostSingleDots = 400;
    const Theme& theme = painter.theme();
    const bool isCrowd = points.size() > mostSingleDots;
    const Colour colour = mixColours(theme.well, theme.chartColourOf(view::Tone::Plain), isCrowd ? 0.35 : 0.6);
    if (isCrowd && points.front().dot == view::Tone::Quiet) {
        drawDensePoints(painter, points, plotRect, colour);
        return;
    }
    const int reach = painter.px(points.size() > 40 ? 2 : 3);
    for (const view::ChartPoint& point : points) {
        if (point.dot != view::Tone::Quiet) continue;
        const SDL_Point at = pixelOf(point, plotRect);
        const Rect dot{at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1};
        Painter::fill(inset(dot, (reach + 1) / 2, 0), colour);
        Painter::fill(inset(dot, 0, (reach + 1) / 2), colour);
    }
}

void drawPlot(const Painter& painter, const view::Plot& plot, Rect plotRect) {
    drawQuietDots(painter, plot.points, plotRect);
    for (const view::Curve& curve : plot.curves) {
        for (std::size_t index = 1; index < curve.points.size(); ++index) {
            drawLine(pixelOf(curve.points[index - 1], plotRect), pixelOf(curve.points[index], plotRect),
                     std::max(2, painter.px(2)), painter.theme().chartColourOf(curve.tone));
        }
    }
    for (const view::ChartPoint& point : plot.points) {
        if (point.dot && point.dot != view::Tone::Quiet) drawDot(painter, pixelOf(point, plotRect), *point.dot);
    }
}

/// Takes its room off the right end of `caption`, as far as the title leaves any.
void drawLegend(Painter& painter, Rect& caption, const view::Plot& plot, int titleWidth) {
    int needed = titleWidth;
    for (const view::Curve& curve : plot.curves)
        needed += painter.widthOf(curve.label, TextStyle::Small) + painter.px(30);
    if (needed > caption.w) return;
    for (std::size_t index = plot.curves.size(); index > 0; --index) {
        const view::Curve& curve = plot.curves[index - 1];
        if (curve.label.empty()) continue;
        Rect entry = cutRight(caption, painter.widthOf(curve.label, TextStyle::Small) + painter.px(30));
        Painter::fill(centredStrip(inset(cutLeft(entry, painter.px(30)), painter.px(8), 0), painter.px(3)),
                      painter.theme().chartColourOf(curve.tone));
        painter.text(entry, curve.label, TextStyle::Small, painter.theme().quiet);
    }
}

/// Along a line, the pointer's height matters less than among scattered points.
int pointNearPointer(const view::Plot& plot, Rect plotRect) {
    const ImVec2 pointer = ImGui::GetMousePos();
    const float weightOfHeight = plot.points.front().dot == view::Tone::Quiet ? 1 : 0.25F;
    const auto nearest = std::ranges::min_element(plot.points, {}, [&](const view::ChartPoint& point) {
        const SDL_Point at = pixelOf(point, plotRect);
        const float across = static_cast<float>(at.x) - pointer.x;
        const float down = (static_cast<float>(at.y) - pointer.y) * weightOfHeight;
        return across * across + down * down;
    });
    return static_cast<int>(nearest - plot.points.begin());
}

void explainPoint(Painter& painter, const view::Chart& chart, int index, Rect plotRect) {
    const view::ChartPoint& point = chart.plot->points[index];
    const SDL_Point at = pixelOf(point, plotRect);
    drawDot(painter, at, point.dot == view::Tone::Bad ? view::Tone::Bad : view::Tone::Accent);
    if (ImGui::IsRectVisible(toImVec(at.x, at.y), toImVec(at.x + 1, at.y + 1)))
        painter.tooltipAt(at, chart.aboutPoint(index));
}

}  // namespace

WidgetResult drawChart(Painter& painter, const WidgetContext& context, const view::Chart& chart) {
    const Theme& theme = painter.theme();
    painter.fillRounded(context.rect, theme.well, painter.px(8));
    if (context.focus) painter.focusRing(context.rect);
    Rect free = chart.isSmall ? inset(context.rect, painter.px(8), painter.px(4))
                              : inset(context.rect, painter.px(12), painter.px(6));
    Rect caption = cutTop(free, painter.px(chart.isSmall ? 17 : 26));
    const TextStyle type = chart.isSmall ? TextStyle::Small : TextStyle::Strong;
    if (chart.plot) drawLegend(painter, caption, *chart.plot, painter.widthOf(chart.title, type));
    painter.text(caption, chart.title, type, chart.isSmall ? theme.quiet : theme.text);
    if (!chart.plot) {
        painter.paragraph(free, chart.whenEmpty, TextStyle::Small, theme.quiet);
        return std::nullopt;
    }

    const Rect plotRect = drawAxes(painter, free, *chart.plot);
    if (plotRect.w <= 0 || plotRect.h <= 0) return std::nullopt;
    drawPlot(painter, *chart.plot, plotRect);
    if (chart.pointCount() == 0) return std::nullopt;
    if (isHovered(context.rect)) {
        const int index = pointNearPointer(*chart.plot, plotRect);
        explainPoint(painter, chart, index, plotRect);
        if (chart.onOpen && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return view::Pick{index};
    } else if (const view::OnPoint* const focus = context.focusOn<view::OnPoint>()) {
        explainPoint(painter, chart, focus->index, plotRect);
    }
    return std::nullopt;
}

}  // namespace minesweeper::window
