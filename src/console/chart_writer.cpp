#include "console/chart_writer.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper::console {
namespace {

int columnOf(double x, TerminalRect plot) { return plot.x + static_cast<int>(std::lround(x * (plot.width - 1))); }
int lineAt(double y, TerminalRect plot) { return plot.y + static_cast<int>(std::lround((1 - y) * (plot.height - 1))); }

char dotOf(view::Tone tone) {
    if (tone == view::Tone::Bad) return '!';
    return tone == view::Tone::Accent ? '?' : 'o';
}

/// Calls `mark` with each column from the first point to the last, and the line's height there.
void alongLine(const view::Curve& curve, TerminalRect plot, const auto& mark) {
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        const view::ChartPoint& from = curve.points[index];
        const view::ChartPoint& to = curve.points[std::min(index + 1, curve.points.size() - 1)];
        const int first = columnOf(from.x, plot);
        const int columns = std::max(1, columnOf(to.x, plot) - first);
        for (int step = 0; step < columns; ++step) mark(first + step, from.y + (to.y - from.y) * step / columns);
    }
}

char strokeOf(const view::Curve& curve) { return curve.tone == view::Tone::Plain ? '~' : '_'; }
Style styleOfCurve(const view::Curve& curve) {
    return curve.tone == view::Tone::Plain ? Style{TerminalColour::Blue, true} : styleOf(curve.tone);
}

/// Writes as many of the labels as fit.
void writeLegend(Canvas& canvas, TerminalRect free, const view::Plot& plot) {
    for (const view::Curve& curve : plot.curves) {
        const std::string entry = std::string("  ") + strokeOf(curve) + ' ' + curve.label;
        if (!curve.label.empty() && canvas.widthOf(entry) <= free.width)
            free = dropColumns(free, canvas.text(free, entry, styleOfCurve(curve)));
    }
}

/// Of the points that share a character, the latest is the one that a click opens.
void writeDots(const ItemContext& context, const view::Chart& chart, TerminalRect plot) {
    CellMap<int> pointAt({plot.width, plot.height}, -1);
    for (int index = 0; index < chart.pointCount(); ++index) {
        const view::ChartPoint& point = chart.plot->points[index];
        if (point.dot) pointAt[{columnOf(point.x, plot) - plot.x, lineAt(point.y, plot) - plot.y}] = index;
    }
    for (const Cell cell : Grid{plot.width, plot.height}) {
        if (pointAt[cell] < 0) continue;
        const TerminalRect place{plot.x + cell.column, plot.y + cell.row, 1};
        context.canvas().fill(place, '.', styleOf(view::Tone::Quiet));
        if (chart.onOpen) context.onClick(place, view::Pick{pointAt[cell]});
    }
}

/// The dots that stand over the curves, and the one with the focus.
void writeLoudDots(const ItemContext& context, const view::Chart& chart, TerminalRect plot) {
    const auto write = [&](const view::ChartPoint& point, char character, Style style) {
        context.canvas().fill({columnOf(point.x, plot), lineAt(point.y, plot), 1}, character, style);
    };
    for (const view::ChartPoint& point : chart.plot->points) {
        if (point.dot && point.dot != view::Tone::Quiet) write(point, dotOf(*point.dot), styleOf(*point.dot));
    }
    if (const view::OnPoint* const focus = context.focusOn<view::OnPoint>())
        write(chart.plot->points[focus->index], 'O', {.isBold = true, .isReversed = true});
}

void writeOnOneLine(const ItemContext& context, const view::Chart& chart) {
    Canvas& canvas = context.canvas();
    TerminalRect plot = context.rect();
    const std::string& end = chart.plot->across.back().label;
    plot = dropColumns(plot, canvas.text(plot, chart.plot->across.front().label, styleOf(view::Tone::Quiet)) + 1);
    plot.width -= canvas.widthOf(end) + 1;
    if (plot.width < 1) return;
    canvas.text({plot.x + plot.width + 1, plot.y, canvas.widthOf(end)}, end, styleOf(view::Tone::Quiet));
    constexpr std::string_view heights = "_.-=#";
    alongLine(chart.plot->curves.back(), plot, [&](int x, double y) {
        canvas.fill({x, plot.y, 1}, heights[static_cast<std::size_t>(y * (heights.size() - 1))],
                    {TerminalColour::Blue});
    });
    writeLoudDots(context, chart, plot);
}

/// Gives what is left of `rect` for the line.
TerminalRect writeAxes(Canvas& canvas, TerminalRect rect, const view::Chart& chart) {
    const Style quiet = styleOf(view::Tone::Quiet);
    int labelWidth = 0;
    for (const view::AxisTick& tick : chart.plot->up) labelWidth = std::max(labelWidth, canvas.widthOf(tick.label));
    const TerminalRect plot{rect.x + labelWidth + 1, rect.y, rect.width - labelWidth - 1, rect.height - 1};
    canvas.fill({plot.x - 1, plot.y, 1, plot.height}, '|', quiet);
    for (const view::AxisTick& tick : chart.plot->up) {
        const int width = canvas.widthOf(tick.label);
        canvas.fill({rect.x, lineAt(tick.at, plot), labelWidth});
        canvas.text({plot.x - 1 - width, lineAt(tick.at, plot), width}, tick.label, quiet);
    }

    const int below = plot.y + plot.height;
    canvas.fill({plot.x - 1, below, plot.width + 1}, '-', quiet);
    int freeFrom = plot.x;
    for (const view::AxisTick& tick : chart.plot->across) {
        const int width = canvas.widthOf(tick.label);
        const int start = std::min(std::max(columnOf(tick.at, plot) - width / 2, plot.x), plot.x + plot.width - width);
        if (start < freeFrom) continue;
        canvas.text({start, below, width}, tick.label, quiet);
        freeFrom = start + width + 1;
    }
    return plot;
}

}  // namespace

void writeChart(const ItemContext& context, const view::Chart& chart) {
    Canvas& canvas = context.canvas();
    const TerminalRect rect = context.rect();
    if (rect.height == 1) {
        if (chart.plot && !chart.plot->curves.empty()) writeOnOneLine(context, chart);
        return;
    }
    const int titleWidth = canvas.text(rect, chart.title, {.isBold = true});
    if (!chart.plot) {
        canvas.text(lineOf(rect, 2), chart.whenEmpty, styleOf(view::Tone::Quiet));
        return;
    }
    const TerminalRect plot = writeAxes(canvas, {rect.x, rect.y + 1, rect.width, rect.height - 1}, chart);
    if (plot.width < 1) return;
    writeLegend(canvas, dropColumns(lineOf(rect, 0), titleWidth), *chart.plot);
    writeDots(context, chart, plot);
    for (const view::Curve& curve : chart.plot->curves) {
        alongLine(curve, plot, [&](int x, double y) {
            canvas.fill({x, lineAt(y, plot), 1}, strokeOf(curve), styleOfCurve(curve));
        });
    }
    writeLoudDots(context, chart, plot);
}

}  // namespace minesweeper::console
