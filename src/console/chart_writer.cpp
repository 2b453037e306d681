#include "console/chart_writer.hpp"

#include <algorithm>
#include <cmath>

namespace minesweeper {
namespace {

int columnOf(double x, Area plot) { return plot.x + static_cast<int>(std::lround(x * (plot.width - 1))); }
int lineAt(double y, Area plot) { return plot.y + static_cast<int>(std::lround((1 - y) * (plot.height - 1))); }

char dotOf(Tone tone) {
    if (tone == Tone::Bad) return '!';
    return tone == Tone::Accent ? '?' : 'o';
}

/// Calls `mark` with each column from the first point to the last, and the line's height there.
void alongLine(const Curve& curve, Area plot, const auto& mark) {
    for (std::size_t index = 0; index < curve.points.size(); ++index) {
        const ChartPoint& from = curve.points[index];
        const ChartPoint& to = curve.points[std::min(index + 1, curve.points.size() - 1)];
        const int first = columnOf(from.x, plot);
        const int columns = std::max(1, columnOf(to.x, plot) - first);
        for (int step = 0; step < columns; ++step) mark(first + step, from.y + (to.y - from.y) * step / columns);
    }
}

char strokeOf(const Curve& curve) { return curve.tone == Tone::Plain ? '~' : '_'; }
Style styleOfCurve(const Curve& curve) {
    return curve.tone == Tone::Plain ? Style{Ink::Blue, true} : styleOf(curve.tone);
}

/// Writes as many of the labels as fit.
void writeLegend(Canvas& canvas, Area free, const Plot& plot) {
    for (const Curve& curve : plot.curves) {
        const std::string entry = std::string("  ") + strokeOf(curve) + ' ' + curve.label;
        if (!curve.label.empty() && canvas.widthOf(entry) <= free.width)
            free = after(free, canvas.text(free, entry, styleOfCurve(curve)));
    }
}

/// Of the points that share a character, the latest is the one that a click opens.
void writeDots(const Sheet& sheet, const Chart& chart, Area plot) {
    CellMap<int> pointAt({plot.width, plot.height}, -1);
    for (int index = 0; index < chart.pointCount(); ++index) {
        const ChartPoint& point = chart.plot->points[index];
        if (point.dot) pointAt[{columnOf(point.x, plot) - plot.x, lineAt(point.y, plot) - plot.y}] = index;
    }
    for (const Cell cell : Grid{plot.width, plot.height}) {
        if (pointAt[cell] < 0) continue;
        const Area place{plot.x + cell.column, plot.y + cell.row, 1};
        sheet.canvas().fill(place, '.', styleOf(Tone::Quiet));
        if (chart.onOpen) sheet.onClick(place, Pick{pointAt[cell]});
    }
}

/// The dots that stand over the curves, and the one with the focus.
void writeLoudDots(const Sheet& sheet, const Chart& chart, Area plot) {
    const auto write = [&](const ChartPoint& point, char character, Style style) {
        sheet.canvas().fill({columnOf(point.x, plot), lineAt(point.y, plot), 1}, character, style);
    };
    for (const ChartPoint& point : chart.plot->points) {
        if (point.dot && point.dot != Tone::Quiet) write(point, dotOf(*point.dot), styleOf(*point.dot));
    }
    if (const OnPoint* const focus = sheet.focusOn<OnPoint>())
        write(chart.plot->points[focus->index], 'O', {.isBold = true, .isReversed = true});
}

void writeOnOneLine(const Sheet& sheet, const Chart& chart) {
    Canvas& canvas = sheet.canvas();
    Area plot = sheet.area();
    const std::string& end = chart.plot->across.back().label;
    plot = after(plot, canvas.text(plot, chart.plot->across.front().label, styleOf(Tone::Quiet)) + 1);
    plot.width -= canvas.widthOf(end) + 1;
    if (plot.width < 1) return;
    canvas.text({plot.x + plot.width + 1, plot.y, canvas.widthOf(end)}, end, styleOf(Tone::Quiet));
    constexpr std::string_view heights = "_.-=#";
    alongLine(chart.plot->curves.back(), plot, [&](int x, double y) {
        canvas.fill({x, plot.y, 1}, heights[static_cast<std::size_t>(y * (heights.size() - 1))], {Ink::Blue});
    });
    writeLoudDots(sheet, chart, plot);
}

/// Gives what is left of `area` for the line.
Area writeAxes(Canvas& canvas, Area area, const Chart& chart) {
    const Style quiet = styleOf(Tone::Quiet);
    int labelWidth = 0;
    for (const AxisTick& tick : chart.plot->up) labelWidth = std::max(labelWidth, canvas.widthOf(tick.label));
    const Area plot{area.x + labelWidth + 1, area.y, area.width - labelWidth - 1, area.height - 1};
    canvas.fill({plot.x - 1, plot.y, 1, plot.height}, '|', quiet);
    for (const AxisTick& tick : chart.plot->up) {
        const int width = canvas.widthOf(tick.label);
        canvas.fill({area.x, lineAt(tick.at, plot), labelWidth});
        canvas.text({plot.x - 1 - width, lineAt(tick.at, plot), width}, tick.label, quiet);
    }

    const int below = plot.y + plot.height;
    canvas.fill({plot.x - 1, below, plot.width + 1}, '-', quiet);
    int freeFrom = plot.x;
    for (const AxisTick& tick : chart.plot->across) {
        const int width = canvas.widthOf(tick.label);
        const int start = std::min(std::max(columnOf(tick.at, plot) - width / 2, plot.x), plot.x + plot.width - width);
        if (start < freeFrom) continue;
        canvas.text({start, below, width}, tick.label, quiet);
        freeFrom = start + width + 1;
    }
    return plot;
}

}  // namespace

void writeChart(const Sheet& sheet, const Chart& chart) {
    Canvas& canvas = sheet.canvas();
    const Area area = sheet.area();
    if (area.height == 1) {
        if (chart.plot && !chart.plot->curves.empty()) writeOnOneLine(sheet, chart);
        return;
    }
    const int titleWidth = canvas.text(area, chart.title, {.isBold = true});
    if (!chart.plot) {
        canvas.text(lineOf(area, 2), chart.whenEmpty, styleOf(Tone::Quiet));
        return;
    }
    const Area plot = writeAxes(canvas, {area.x, area.y + 1, area.width, area.height - 1}, chart);
    if (plot.width < 1) return;
    writeLegend(canvas, after(lineOf(area, 0), titleWidth), *chart.plot);
    writeDots(sheet, chart, plot);
    for (const Curve& curve : chart.plot->curves) {
        alongLine(curve, plot, [&](int x, double y) {
            canvas.fill({x, lineAt(y, plot), 1}, strokeOf(curve), styleOfCurve(curve));
        });
    }
    writeLoudDots(sheet, chart, plot);
}

}  // namespace minesweeper
