#include "console/item_writer.hpp"

#include <fmt/format.h>

namespace minesweeper {
namespace {

Area after(Area area, int columns) { return {area.x + columns, area.y, area.width - columns, area.height}; }
Area lineOf(Area area, int line) { return {area.x, area.y + line, area.width}; }

void writeCentred(Canvas& canvas, Area area, std::string_view text, Style style) {
    canvas.fill(area, ' ', style);
    canvas.text(after(area, std::max(0, (area.width - canvas.widthOf(text)) / 2)), text, style);
}

void writeButton(Canvas& canvas, Area area, const Item& item, Style style) {
    canvas.text(area, "[", style);
    writeCentred(canvas, {area.x + 1, area.y, area.width - 2},
                 !item.isChosen ? item.label : (*item.isChosen ? "(o) " : "( ) ") + item.label, style);
    canvas.text(after(area, area.width - 1), "]", style);
}

void writeCard(Canvas& canvas, Area area, const Item& item, bool hasFocus) {
    const Style title{.isBold = true, .isReversed = hasFocus};
    canvas.fill(lineOf(area, 0), ' ', title);
    canvas.text(area, fmt::format("{} {}", static_cast<char>(item.shortcut.value_or(Key::Space)), item.label), title);
    int line = 0;
    for (const std::string& detail : item.details) canvas.text(after(lineOf(area, ++line), 2), detail);
    canvas.text(after(lineOf(area, ++line), 2), item.value, styleOf(item.tone));
}

void writeStepper(Canvas& canvas, Area area, const Item& item, ItemPlace place, Style style,
                  std::vector<Hotspot>& hotspots) {
    const bool isNumber = item.kind == ItemKind::Number;
    const int width = item.label.empty() ? area.width : isNumber ? 16 : 22;
    const Area value = after(area, area.width - width);
    canvas.text({area.x, area.y, area.width - width}, item.label);
    writeCentred(canvas, {value.x + 1, value.y, width - 2}, item.value, style);
    canvas.text(value, isNumber ? "-" : "<", style);
    canvas.text(after(value, width - 1), isNumber ? "+" : ">", style);
    hotspots.push_back({{value.x, value.y, 2}, Choose{place, -1}});
    hotspots.push_back({after(value, width - 2), Choose{place, 1}});
}

void writeSlider(Canvas& canvas, Area area, const Item& item) {
    const auto filled = static_cast<int>(item.fraction * (area.width - 1));
    canvas.fill(lineOf(area, 0), '-', {Ink::Grey});
    canvas.fill({area.x, area.y, filled}, '=', styleOf(Tone::Accent));
    if (item.on.slide) canvas.fill({area.x + filled, area.y, 1}, 'O', styleOf(Tone::Accent));
}

void writeFigure(Canvas& canvas, Area area, const Item& item) {
    const int taken = canvas.text(area, item.label);
    Style style = styleOf(item.tone);
    style.isBold = true;
    canvas.text(area.height > 1 ? lineOf(area, 1) : after(area, taken + 1), item.value, style);
}

/// A name or a path may be of any length, so being cut short here is no fault.
void writeEntry(Canvas& canvas, Area area, const Item& item, Style style) {
    canvas.fill(area, ' ', style);
    int total = 0;
    for (const Column& column : item.columns) total += column.weight;
    for (int before = 0; const Column& column : item.columns) {
        const int left = area.width * before / total;
        before += column.weight;
        const int width = area.width * before / total - left - (before < total ? 1 : 0);
        canvas.text({area.x + left, area.y, width}, canvas.cutToFit(column.text, width), style);
    }
}

/// On one line: each column is higher the more was open by then, with ? for a guess and ! for a hit.
void writePlot(Canvas& canvas, Area area, const Item& item) {
    if (area.width < 1) return;
    constexpr std::string_view heights = "_.-=#";
    const auto columnOf = [&](const PlotPoint& point) { return static_cast<int>(point.x * (area.width - 1)); };
    for (const PlotPoint& point : item.points) {
        canvas.fill(after(lineOf(area, 0), columnOf(point)),
                    heights[static_cast<std::size_t>(point.y * (heights.size() - 1))], {Ink::Blue});
    }
    for (const PlotPoint& point : item.points) {
        if (point.dot)
            canvas.fill({area.x + columnOf(point), area.y, 1}, point.dot == Tone::Bad ? '!' : '?', styleOf(*point.dot));
    }
}

}  // namespace

Style styleOf(Tone tone) {
    switch (tone) {
        case Tone::Quiet: return {Ink::Grey};
        case Tone::Accent: return {Ink::Orange, true};
        case Tone::Good: return {Ink::Green, true};
        case Tone::Bad: return {Ink::Red, true};
        default: return {};
    }
}

int linesOf(const Canvas& canvas, const Item& item, int width) {
    switch (item.kind) {
        case ItemKind::Text: return static_cast<int>(canvas.wrap(item.label, width - 1).size());
        case ItemKind::Card: return 2 + static_cast<int>(item.details.size());
        case ItemKind::Figure: return 2;
        default: return 1;
    }
}

int columnsOf(const Canvas& canvas, const Item& item) {
    return canvas.widthOf(item.label) + canvas.widthOf(item.value) + (item.kind == ItemKind::Figure ? 3 : 5);
}

void writeItem(Canvas& canvas, Area area, const Item& item, ItemPlace place, bool hasFocus,
               std::vector<Hotspot>& hotspots) {
    if (hasFocus) canvas.text(area, "*", {.isBold = true});
    area = after(area, 1);
    Style style = styleOf(item.tone);
    style.isReversed = hasFocus;
    switch (item.kind) {
        case ItemKind::Text:
            for (int line = 0; const std::string& text : canvas.wrap(item.label, area.width))
                canvas.text(lineOf(area, line++), text, style);
            break;
        case ItemKind::Heading: canvas.text(area, item.label, {.isBold = true}); break;
        case ItemKind::Button: writeButton(canvas, area, item, style); break;
        case ItemKind::Card: writeCard(canvas, area, item, hasFocus); break;
        case ItemKind::Choice:
        case ItemKind::Number: writeStepper(canvas, area, item, place, style, hotspots); break;
        case ItemKind::Slider: writeSlider(canvas, area, item); break;
        case ItemKind::Figure: writeFigure(canvas, area, item); break;
        case ItemKind::Entry: writeEntry(canvas, area, item, style); break;
        case ItemKind::Plot: writePlot(canvas, area, item); break;
        case ItemKind::Pair:
            canvas.text({area.x, area.y, 14}, item.value, styleOf(Tone::Accent));
            canvas.text(after(area, 14), item.label);
            break;
    }
    if (item.on.slide) hotspots.push_back({area, Slide{place}});
    if (item.takesFocus()) hotspots.push_back({area, Choose{place}});
}

}  // namespace minesweeper
