#include "window/screens/item_painter.hpp"

namespace minesweeper {
namespace {

bool drawCard(Brush& brush, Box box, const Item& item) {
    const Theme& theme = brush.theme;
    const Touch pointer = brush.touch(box);
    brush.fillRounded(box, pointer.isOver && !pointer.isHeld ? theme.hover : theme.button, brush.px(8));
    Box inner = inset(box, brush.px(14), brush.px(9));
    const Box top = cutTop(inner, brush.px(26));
    brush.text(top, item.label, Type::Large, theme.text);
    if (item.shortcut)
        brush.text(top, std::string(1, static_cast<char>(*item.shortcut)), Type::Small, theme.quiet, Align::Right);
    for (const std::string& detail : item.details)
        brush.text(cutTop(inner, brush.px(19)), detail, Type::Small, theme.quiet);
    brush.text(cutTop(inner, brush.px(19)), item.value, Type::Small, theme.inkOf(item.tone));
    return pointer.isClicked;
}

/// A label, and a value between two arrows. Gives the step that was clicked, or 0 for the rest of it.
std::optional<int> drawStepper(Brush& brush, Box box, const Item& item, bool hasFocus) {
    const Theme& theme = brush.theme;
    const bool isNumber = item.kind == ItemKind::Number;
    brush.fillRounded(box, theme.button, brush.px(8));
    std::optional<int> step;
    const auto arrow = [&](Box place, std::string_view sign, int its) {
        const Touch pointer = brush.touch(place, isNumber);
        if (pointer.isOver) brush.fillRounded(place, theme.hover, brush.px(8));
        brush.text(place, sign, Type::Large, pointer.isOver ? theme.text : theme.quiet, Align::Centre);
        if (pointer.isClicked) step = its;
    };

    const int arrowWidth = brush.px(item.label.empty() ? 20 : 38);
    arrow(cutRight(box, arrowWidth), isNumber ? "+" : "›", 1);
    const Box value = cutRight(box, item.label.empty() ? box.w - arrowWidth : brush.px(isNumber ? 116 : 150));
    arrow(cutRight(box, arrowWidth), isNumber ? "−" : "‹", -1);
    if (brush.touch(box).isClicked) step = 0;
    if (brush.touch(value).isClicked) step = 0;

    if (isNumber) brush.fillRounded(inset(value, 0, brush.px(5)), hasFocus ? theme.open : theme.panel, brush.px(4));
    const Type type = brush.widthOf(item.value, Type::Strong) <= value.w ? Type::Strong : Type::Small;
    brush.text(value, item.value, type, theme.inkOf(item.tone), Align::Centre);
    cutLeft(box, brush.px(14));
    brush.text(box, item.label, Type::Body, theme.text);
    return step;
}

/// Gives where it is being held. Without a response it is a progress bar.
std::optional<double> drawSlider(Brush& brush, Box box, const Item& item) {
    const int knob = item.on.slide ? brush.px(8) : 0;
    const int half = brush.px(3);
    const Box track{box.x + knob, box.y + box.h / 2 - half, box.w - 2 * knob, 2 * half};
    const auto filled = static_cast<int>(track.w * item.fraction);
    brush.fillRounded(track, brush.theme.hover, half);
    brush.fillRounded({track.x, track.y, filled, track.h}, brush.theme.accent, half);
    if (!item.on.slide) return std::nullopt;
    brush.fillRounded({track.x + filled - knob, box.y + box.h / 2 - knob, 2 * knob, 2 * knob}, brush.theme.text, knob);
    if (!brush.touch(box).isHeld) return std::nullopt;
    return (static_cast<double>(ImGui::GetMousePos().x) - track.x) / std::max(track.w, 1);
}

void drawFigure(Brush& brush, Box box, const Item& item) {
    brush.text(cutTop(box, box.h * 2 / 5), item.label, Type::Small, brush.theme.quiet);
    const Type type = brush.widthOf(item.value, Type::Large) <= box.w ? Type::Large : Type::Small;
    brush.text(box, item.value, type, brush.theme.inkOf(item.tone));
}

void drawPair(Brush& brush, Box box, const Item& item) {
    brush.text(cutLeft(box, brush.px(132)), item.value, Type::Strong, brush.theme.accentText);
    brush.text(box, item.label, Type::Body, brush.theme.text);
}

/// A name or a path may be of any length, so being cut short here is no fault.
bool drawEntry(Brush& brush, Box box, const Item& item, bool hasFocus) {
    const Touch pointer = item.on.choose ? brush.touch(box) : Touch{};
    if (item.on.choose)
        brush.fillRounded(
            box, pointer.isOver ? brush.theme.hover : mixed(brush.theme.panel, brush.theme.button, hasFocus ? 1 : 0.5),
            brush.px(8));
    box = inset(box, brush.px(10), 0);
    int total = 0;
    for (const Column& column : item.columns) total += column.weight;
    const int width = box.w;
    for (const Column& column : item.columns) {
        Box cell = cutLeft(box, width * column.weight / total);
        cutRight(cell, brush.px(4));
        brush.text(cell, brush.cutToFit(column.text, Type::Body, cell.w), Type::Body, brush.theme.inkOf(item.tone));
    }
    return pointer.isClicked;
}

// A guess is a ring and a hit is a square, so that they differ in more than colour.
void drawPlot(Brush& brush, Box box, const Item& item) {
    const Theme& theme = brush.theme;
    if (box.h > brush.px(60)) {
        const Box caption = inset(cutTop(box, brush.px(20)), item.value.empty() ? 0 : brush.px(8), 0);
        brush.text(caption, item.label, Type::Small, theme.quiet);
        brush.text(caption, item.value, Type::Small, theme.quiet, Align::Right);
    }
    const Colour paper = mixed(theme.panel, theme.button, 0.5);
    brush.fillRounded(box, paper, brush.px(8));
    const Box area = inset(box, brush.px(9), brush.px(8));
    const auto pixelOf = [&](const PlotPoint& point) {
        return SDL_Point{area.x + static_cast<int>(point.x * area.w),
                         area.y + area.h - static_cast<int>(point.y * area.h)};
    };
    for (std::size_t index = 1; index < item.points.size(); ++index)
        brush.line(pixelOf(item.points[index - 1]), pixelOf(item.points[index]), theme.numbers[0]);
    for (const PlotPoint& point : item.points) {
        if (!point.dot) continue;
        const int radius = brush.px(point.dot == Tone::Plain ? 3 : 4);
        const Box dot{pixelOf(point).x - radius, pixelOf(point).y - radius, 2 * radius, 2 * radius};
        brush.fillRounded(dot, theme.inkOf(*point.dot), point.dot == Tone::Bad ? 0 : radius);
    }
}

}  // namespace

int heightOf(const Brush& brush, const Item& item, int width) {
    switch (item.kind) {
        case ItemKind::Text: return brush.heightOf(item.label, Type::Body, width);
        case ItemKind::Heading:
        case ItemKind::Pair:
        case ItemKind::Slider: return brush.px(21);
        case ItemKind::Card: return brush.px(63 + 19 * static_cast<int>(item.details.size()));
        case ItemKind::Figure: return brush.px(40);
        case ItemKind::Entry: return brush.px(item.isListed ? 27 : 21);
        case ItemKind::Plot: return brush.px(80);
        default: return brush.px(36);
    }
}

std::optional<Command> drawItem(Brush& brush, Box box, const Item& item, ItemPlace place, bool hasFocus) {
    if (hasFocus) brush.focusRing(box);
    switch (item.kind) {
        case ItemKind::Text: brush.paragraph(box, item.label, Type::Body, brush.theme.inkOf(item.tone)); break;
        case ItemKind::Heading: brush.text(box, item.label, Type::Strong, brush.theme.text); break;
        case ItemKind::Figure: drawFigure(brush, box, item); break;
        case ItemKind::Pair: drawPair(brush, box, item); break;
        case ItemKind::Plot: drawPlot(brush, box, item); break;
        case ItemKind::Entry:
            if (drawEntry(brush, box, item, hasFocus)) return Choose{place};
            break;
        case ItemKind::Button:
            if (brush.button(box, item.label, item.tone)) return Choose{place};
            break;
        case ItemKind::Card:
            if (drawCard(brush, box, item)) return Choose{place};
            break;
        case ItemKind::Choice:
        case ItemKind::Number:
            if (const std::optional<int> step = drawStepper(brush, box, item, hasFocus)) return Choose{place, *step};
            break;
        case ItemKind::Slider:
            if (const std::optional<double> fraction = drawSlider(brush, box, item)) return Slide{place, *fraction};
            break;
    }
    return std::nullopt;
}

}  // namespace minesweeper
