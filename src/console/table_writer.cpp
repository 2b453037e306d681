#include "console/table_writer.hpp"

#include <algorithm>
#include <cstdint>

namespace minesweeper::console {
namespace {

struct ShownColumn {
    int index = 0;
    int x = 0;
    int width = 0;
};

int leastWidthOf(const Canvas& canvas, const view::Table& table, const view::Column& column) {
    const int arrow = table.sorting ? 2 : 0;
    int width = std::max(column.width, canvas.widthOf(column.title) + arrow);
    for (const std::string& sample : column.samples) width = std::max(width, canvas.widthOf(sample));
    return width;
}

/// As many as fit from the first, less those at the start that would keep `wanted` out of sight.
std::vector<ShownColumn> columnsInSight(const Canvas& canvas, const view::Table& table, int width, int wanted) {
    std::vector<int> least;
    least.reserve(table.columns.size());
    for (const view::Column& column : table.columns) least.push_back(leastWidthOf(canvas, table, column));
    const auto widthOf = [&](int first, int last) {
        int total = -1;
        for (int index = first; index <= last; ++index) total += least[index] + 1;
        return total;
    };
    int first = 0;
    while (first < wanted && widthOf(first, wanted) > width) ++first;
    int last = first;
    while (last + 1 < std::ssize(table.columns) && widthOf(first, last + 1) <= width) ++last;

    std::vector<ShownColumn> shown;
    int spare = width - widthOf(first, last);
    for (int index = first, x = 0; index <= last; ++index) {
        const int extra = spare / (last + 1 - index);
        shown.push_back({index, x, least[index] + extra});
        spare -= extra;
        x += shown.back().width + 1;
    }
    return shown;
}

void writeTableCell(Canvas& canvas, TerminalRect cell, const view::Column& column, const std::string& text,
                    Style style) {
    const int spare = std::max(0, cell.width - canvas.widthOf(text));
    canvas.text(column.isNumeric ? dropColumns(cell, spare) : cell, text, style);
}

void writeHeaders(const ItemContext& context, const view::Table& table, const std::vector<ShownColumn>& columns) {
    const TerminalRect rect = context.rect();
    const view::OnHeader* const focus = context.focusOn<view::OnHeader>();
    for (const ShownColumn& shown : columns) {
        const TerminalRect cell{rect.x + shown.x, rect.y, shown.width};
        const bool sorts = table.sorting && table.sorting->column == shown.index;
        const bool hasFocus = focus != nullptr && focus->column == shown.index;
        std::string title = table.columns[shown.index].title;
        if (sorts) title += table.sorting->isDescending ? " v" : " ^";
        writeTableCell(context.canvas(), cell, table.columns[shown.index], title,
                       {sorts ? TerminalColour::Default : TerminalColour::Grey, true, hasFocus});
        if (hasFocus) context.canvas().fill({cell.x - 1, cell.y, 1}, '*', {.isBold = true});
        context.onClick(cell, view::SortBy{shown.index});
    }
    const bool hasMore = columns.back().index + 1 < std::ssize(table.columns);
    if (hasMore) context.canvas().fill({rect.x + rect.width - 1, rect.y, 1}, '>', styleOf(view::Tone::Accent));
}

void writeTableScrollBar(const ItemContext& context, const view::Table& table, int firstRow, int rowsInSight) {
    const TerminalRect rect = context.rect();
    const int x = rect.x + rect.width - 1;
    writeScrollBar(context.canvas(), {x, rect.y + 1, 1, rowsInSight}, firstRow, table.rowCount);
    for (int line = 0; line < rowsInSight; ++line) {
        const std::int64_t row = std::int64_t{table.rowCount - 1} * line / std::max(1, rowsInSight - 1);
        context.onClick({x, rect.y + 1 + line, 1}, view::Pick{static_cast<int>(row)});
    }
}

}  // namespace

void writeTable(const ItemContext& context, const view::Table& table, int& firstRow) {
    Canvas& canvas = context.canvas();
    const TerminalRect rect = context.rect();
    const view::OnHeader* const header = context.focusOn<view::OnHeader>();
    const int wanted = header != nullptr ? header->column : table.sorting.value_or(view::Sorting{}).column;
    const std::vector<ShownColumn> columns = columnsInSight(canvas, table, rect.width - 2, wanted);
    writeHeaders(context, table, columns);
    if (table.rowCount == 0) canvas.text(lineOf(rect, 2), table.whenEmpty, styleOf(view::Tone::Quiet));

    const int rowsInSight = rect.height - 1;
    firstRow = std::min(std::max(firstRow, table.selected + 1 - rowsInSight), table.selected);
    firstRow = std::max(0, std::min(firstRow, table.rowCount - rowsInSight));
    for (int row = firstRow; row < std::min(table.rowCount, firstRow + rowsInSight); ++row) {
        const TerminalRect line{rect.x, rect.y + 1 + row - firstRow, rect.width - 2};
        const bool isSelected = row == table.selected;
        const bool hasFocus = isSelected && context.hasFocus() && header == nullptr;
        if (isSelected) canvas.fill({line.x - 1, line.y, 1}, hasFocus ? '*' : '>', {.isBold = true});
        if (hasFocus) canvas.fill(line, ' ', {.isReversed = true});
        const std::vector<view::Text> cells = table.rowAt(row);
        for (const ShownColumn& shown : columns) {
            const view::Text& cell = cells[shown.index];
            writeTableCell(canvas, {line.x + shown.x, line.y, shown.width}, table.columns[shown.index], cell.text,
                           hasFocus ? Style{.isReversed = true} : styleOf(cell.tone));
        }
        context.onClick(line, isSelected ? view::ItemUse(view::Choose{}) : view::Pick{row});
    }
    if (table.rowCount > rowsInSight) writeTableScrollBar(context, table, firstRow, rowsInSight);
}

}  // namespace minesweeper::console
