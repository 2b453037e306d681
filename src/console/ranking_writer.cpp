#include "console/ranking_writer.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace minesweeper::console {
namespace {

constexpr int shortestBarColumns = 5;

/// The widths of the columns. All but the label's include the blank before them.
struct RankingColumns {
    int label = 0;
    std::vector<int> figures;
    int action = 0;
};

RankingColumns columnsOf(const Canvas& canvas, const view::Ranking& ranking) {
    RankingColumns columns;
    for (const std::string& title : ranking.columns) columns.figures.push_back(canvas.widthOf(title) + 1);
    for (const view::RankedRow& row : ranking.rows) {
        columns.label = std::max(columns.label, std::min(22, canvas.widthOf(row.label)));
        columns.figures.resize(std::max(columns.figures.size(), row.figures.size()));
        for (std::size_t index = 0; index < row.figures.size(); ++index)
            columns.figures[index] = std::max(columns.figures[index], canvas.widthOf(row.figures[index].text) + 2);
    }
    if (!ranking.action.empty()) columns.action = canvas.widthOf(ranking.action) + 2;
    return columns;
}

/// Takes `width` off the right end of `line`.
void writeAtRight(Canvas& canvas, TerminalRect& line, int width, const std::string& text, Style style) {
    canvas.text(dropColumns(line, line.width - canvas.widthOf(text)), text, style);
    line.width -= width;
}

void writeRankingHead(Canvas& canvas, TerminalRect line, const view::Ranking& ranking, const RankingColumns& columns) {
    if (!ranking.rows.empty()) {
        line.width -= columns.action;
        for (std::size_t index = ranking.columns.size(); index > 0 && !ranking.columns[index - 1].empty(); --index)
            writeAtRight(canvas, line, columns.figures[index - 1], ranking.columns[index - 1],
                         styleOf(view::Tone::Quiet));
    }
    canvas.text(line, ranking.title, {.isBold = true});
}

void writeRankedRow(Canvas& canvas, TerminalRect line, const view::RankedRow& row, const RankingColumns& columns,
                    bool hasFocus) {
    for (std::size_t index = row.figures.size(); index > 0; --index) {
        const view::Text& figure = row.figures[index - 1];
        writeAtRight(canvas, line, columns.figures[index - 1], figure.text, styleOf(figure.tone));
    }
    canvas.text({line.x, line.y, std::min(line.width, columns.label)}, row.label, {.isReversed = hasFocus});
    TerminalRect bar = dropColumns(line, columns.label + 1);
    if (!row.bar || bar.width < 1) return;
    bar.width = static_cast<int>(std::ceil(bar.width * *row.bar));
    canvas.fill(bar, '#', row.tone == view::Tone::Plain ? Style{TerminalColour::Blue} : styleOf(row.tone));
}

}  // namespace

int minWidthOfRanking(const Canvas& canvas, const view::Ranking& ranking) {
    const RankingColumns columns = columnsOf(canvas, ranking);
    int width = std::max(columns.label + 1 + shortestBarColumns, canvas.widthOf(ranking.title)) + columns.action;
    for (const int each : columns.figures) width += each;
    return width;
}

int heightOfRanking(const view::Ranking& ranking) {
    return (ranking.title.empty() ? 0 : 1) + std::max(1, static_cast<int>(ranking.rows.size()));
}

void writeRanking(const ItemContext& context, const view::Ranking& ranking) {
    Canvas& canvas = context.canvas();
    RankingColumns columns = columnsOf(canvas, ranking);
    if (context.rect().width < minWidthOfRanking(canvas, ranking)) columns.action = 0;

    int first = 0;
    if (!ranking.title.empty()) writeRankingHead(canvas, lineOf(context.rect(), first++), ranking, columns);
    if (ranking.rows.empty()) {
        canvas.text(lineOf(context.rect(), first), ranking.whenEmpty, styleOf(view::Tone::Quiet));
    }

    const view::OnPoint* const focus = context.focusOn<view::OnPoint>();
    for (int index = 0; index < std::ssize(ranking.rows); ++index) {
        TerminalRect line = lineOf(context.rect(), first + index);
        const bool hasFocus = focus != nullptr && focus->index == index;
        if (hasFocus) canvas.fill({line.x - 1, line.y, 1}, '*', {.isBold = true});
        if (ranking.onOpen) context.onClick(line, view::Pick{index});
        if (columns.action > 0 && ranking.rows[index].leadsOn)
            writeAtRight(canvas, line, columns.action, ranking.action, styleOf(view::Tone::Accent));
        writeRankedRow(canvas, line, ranking.rows[index], columns, hasFocus);
    }
}

}  // namespace minesweeper::console
