#include "window/screens/page_painter.hpp"

#include "window/screens/item_painter.hpp"

namespace minesweeper {
namespace {

/// Shares the width of `box` out by the items' weights.
std::vector<Box> columnsOf(const Brush& brush, const Row& row, Box box) {
    const int gap = brush.px(10);
    int total = 0;
    for (const Item& item : row) total += item.weight;
    std::vector<Box> columns;
    for (int before = 0; const Item& item : row) {
        const int left = (box.w + gap) * before / total;
        before += item.weight;
        columns.push_back({box.x + left, box.y, (box.w + gap) * before / total - gap - left, box.h});
    }
    return columns;
}

int rowHeight(const Brush& brush, const Row& row, int width) {
    const std::vector<Box> columns = columnsOf(brush, row, {0, 0, width, 0});
    int height = 0;
    for (std::size_t index = 0; index < row.size(); ++index)
        height = std::max(height, heightOf(brush, row[index], columns[index].w));
    return height;
}

/// Lines of text stand closer together than buttons do.
int gapAbove(const Brush& brush, const Page& page, std::size_t row) {
    const auto isLine = [&](std::size_t index) {
        if (page.rows[index].empty()) return false;
        const ItemKind kind = page.rows[index].front().kind;
        return kind == ItemKind::Text || kind == ItemKind::Pair || kind == ItemKind::Heading || kind == ItemKind::Entry;
    };
    return brush.px(row > 0 && isLine(row) && isLine(row - 1) ? 4 : 9);
}

int rowsHeight(const Brush& brush, const Page& page, int width) {
    int height = 0;
    for (std::size_t row = 0; row < page.rows.size(); ++row)
        height += gapAbove(brush, page, row) + rowHeight(brush, page.rows[row], width);
    return height;
}

void drawRow(Brush& brush, const Page& page, int row, Box box, DrawnPage& drawn) {
    const std::vector<Box>& columns = drawn.items.emplace_back(columnsOf(brush, page.rows[row], box));
    for (ItemPlace place{row, 0}; page.at(place) != nullptr; ++place.index) {
        const auto command = drawItem(brush, columns[place.index], *page.at(place), place, page.focus == place);
        if (command) drawn.command = command;
    }
}

/// A title over rows, in a panel of `width` that `placeOf` puts somewhere, given its height.
DrawnPage drawColumn(Brush& brush, const Page& page, int width, int padding, const auto& placeOf) {
    const int titleHeight = brush.px(30);
    const int down = padding * 4 / 5;
    DrawnPage drawn{.panel = placeOf(2 * down + titleHeight + rowsHeight(brush, page, width - 2 * padding))};
    if (page.placement == Placement::Overlay)
        brush.fillRounded(inset(drawn.panel, -1, -1), brush.theme.hover, brush.px(14) + 1);
    brush.fillRounded(drawn.panel, brush.theme.panel, brush.px(14));

    Box free = inset(drawn.panel, padding, down);
    const Box title = cutTop(free, titleHeight);
    const Type type = brush.widthOf(page.title, Type::Title) <= title.w ? Type::Title : Type::Large;
    brush.text(title, page.title, type, brush.theme.inkOf(page.tone));
    brush.text(title, page.aside, Type::Body, brush.theme.quiet, Align::Right);
    for (int row = 0; row < std::ssize(page.rows); ++row) {
        cutTop(free, gapAbove(brush, page, row));
        drawRow(brush, page, row, cutTop(free, rowHeight(brush, page.rows[row], free.w)), drawn);
    }
    return drawn;
}

DrawnPage drawOverlay(Brush& brush, const WindowLayout& layout, const Page& page) {
    const int width = brush.px(page.width == Page::Width::Narrow ? 400 : page.width == Page::Width::Normal ? 620 : 756);
    return drawColumn(brush, page, width, brush.px(26), [&](int height) {
        return Box{(layout.window.w - width) / 2, std::max(0, (layout.footer.y - height) / 2), width, height};
    });
}

DrawnPage drawBeside(Brush& brush, const WindowLayout& layout, const Page& page, const Frame& frame) {
    const Box room = layout.room;
    const int gap = brush.px(12);
    const int left = room.x + frame.cornerOf({frame.grid.width, 0}).x + gap;
    const int width = std::min(room.x + room.w - left, brush.px(280));
    return drawColumn(brush, page, width, brush.px(16), [&](int height) {
        return Box{left, room.y + std::max(0, std::min(frame.origin.y, room.h - height)), width, height};
    });
}

DrawnPage drawBelow(Brush& brush, const WindowLayout& layout, const Page& page, const Frame& frame) {
    const Box room = layout.room;
    const int width = std::min(room.w, std::max(frame.grid.width * frame.cellSize, brush.px(900)));
    const int boardBottom = std::min(frame.height, frame.cornerOf({0, frame.grid.height}).y);
    const int titleWidth = brush.widthOf(page.title, Type::Large) + brush.px(16);
    const int padding = brush.px(16);
    Row words = page.rows.front();  // Only they can ask for more height: a plot takes what there is.
    for (Item& item : words) item.kind = item.kind == ItemKind::Plot ? ItemKind::Slider : item.kind;
    const int top = std::max(brush.px(42), rowHeight(brush, words, width - 2 * padding - titleWidth));
    const int bottom = page.rows.size() > 1 ? brush.px(46) : 0;
    DrawnPage drawn{.panel = {room.x + (room.w - width) / 2, room.y + boardBottom + brush.px(10), width,
                              top + bottom + brush.px(18)}};
    drawn.panel.y = std::min(drawn.panel.y, layout.window.h - drawn.panel.h);
    brush.fillRounded(drawn.panel, brush.theme.panel, brush.px(14));

    Box free = inset(drawn.panel, padding, brush.px(8));
    Box first = cutTop(free, top);
    brush.text(cutLeft(first, titleWidth), page.title, Type::Large, brush.theme.inkOf(page.tone));
    drawRow(brush, page, 0, first, drawn);
    if (bottom > 0) drawRow(brush, page, 1, {free.x, free.y + brush.px(6), free.w, brush.px(38)}, drawn);
    return drawn;
}

}  // namespace

DrawnPage drawPage(Brush& brush, const WindowLayout& layout, const Page& page, const Frame& frame) {
    switch (page.placement) {
        case Placement::Beside: return drawBeside(brush, layout, page, frame);
        case Placement::Below: return drawBelow(brush, layout, page, frame);
        default: return drawOverlay(brush, layout, page);
    }
}

}  // namespace minesweeper
