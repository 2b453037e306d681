#include "window/widgets/ranking_widget.hpp"

#include <algorithm>
#include <vector>

#include "window/widgets/scoped_style.hpp"

namespace minesweeper::window {
namespace {

constexpr double rankedRowHeight = 22;
constexpr double rankingHeadHeight = 26;
constexpr double rankingPadding = 12;
constexpr double rankingGap = 10;
constexpr double shortestBar = 36;

/// The widths of the columns. All but the label's include the gap before them.
struct RankingWidths {
    int label = 0;
    std::vector<int> figures;
    int action = 0;

    [[nodiscard]] int ofFigures() const {
        int sum = 0;
        for (const int width : figures) sum += width;
        return sum;
    }
};

RankingWidths widthsOf(const Painter& painter, const view::Ranking& ranking) {
    const auto spaced = [&](const std::string& text) {
        return painter.widthOf(text, TextStyle::Small) + painter.px(rankingGap);
    };
    RankingWidths widths;
    for (const std::string& column : ranking.columns) widths.figures.push_back(spaced(column));
    for (const view::RankedRow& row : ranking.rows) {
        widths.label = std::max(widths.label, std::min(painter.px(150), painter.widthOf(row.label, TextStyle::Small)));
        widths.figures.resize(std::max(widths.figures.size(), row.figures.size()));
        for (std::size_t index = 0; index < row.figures.size(); ++index)
            widths.figures[index] = std::max(widths.figures[index], spaced(row.figures[index].text));
    }
    if (!ranking.action.empty()) widths.action = spaced(ranking.action);
    return widths;
}

/// Whether the title has no room beside the heads of the columns.
bool hasTitleAbove(const Painter& painter, const view::Ranking& ranking, int width) {
    const RankingWidths widths = widthsOf(painter, ranking);
    int room = width - 2 * painter.px(rankingPadding);
    for (std::size_t index = ranking.columns.size(); index > 0 && !ranking.columns[index - 1].empty(); --index)
        room -= widths.figures[index - 1];
    return !ranking.rows.empty() && painter.widthOf(ranking.title, TextStyle::Strong) > room;
}

/// Gives what is left of `rect` for the title.
Rect drawColumnHeads(Painter& painter, Rect rect, const view::Ranking& ranking, const RankingWidths& widths) {
    if (ranking.rows.empty()) return rect;
    cutRight(rect, widths.action);
    for (std::size_t index = ranking.columns.size(); index > 0 && !ranking.columns[index - 1].empty(); --index) {
        painter.text(cutRight(rect, widths.figures[index - 1]), ranking.columns[index - 1], TextStyle::Small,
                     painter.theme().quiet, Align::Right);
    }
    return rect;
}

void drawRankedRow(Painter& painter, Rect rect, const view::RankedRow& row, const RankingWidths& widths) {
    const Theme& theme = painter.theme();
    for (std::size_t index = row.figures.size(); index > 0; --index) {
        const view::Text& figure = row.figures[index - 1];
        painter.text(cutRight(rect, widths.figures[index - 1]), figure.text, TextStyle::Small,
                     theme.textColourOf(figure.tone), Align::Right);
    }
    painter.text(cutLeft(rect, std::min(rect.w, widths.label)), row.label, TextStyle::Small, theme.text);
    cutLeft(rect, painter.px(rankingGap));
    if (!row.bar || rect.w < painter.px(shortestBar) / 2) return;
    rect.w = std::max(1, static_cast<int>(rect.w * *row.bar));
    painter.fillRounded(centredStrip(rect, painter.px(10)), theme.chartColourOf(row.tone), painter.px(2));
}

/// Draws a row's clickable background, and returns whether it was clicked.
bool pressRow(Painter& painter, Rect rect, int index, bool hasFocus) {
    ScopedStyle style;
    style.colour(ImGuiCol_Header, mixColours(painter.theme().button, painter.theme().accent, 0.22));
    ImGui::SetCursorScreenPos(cornerOf(rect));
    ImGui::PushID(index);
    const bool isClicked = ImGui::Selectable("", hasFocus, ImGuiSelectableFlags_None, imSizeOf(rect));
    ImGui::PopID();
    return isClicked;
}

}  // namespace

int minWidthOfRanking(const Painter& painter, const view::Ranking& ranking) {
    const RankingWidths widths = widthsOf(painter, ranking);
    const int beforeFigures = std::max(widths.label + painter.px(rankingGap + shortestBar),
                                       painter.widthOf(ranking.title, TextStyle::Strong));
    return beforeFigures + widths.ofFigures() + widths.action + 2 * painter.px(rankingPadding);
}

int heightOfRanking(const Painter& painter, const view::Ranking& ranking, int width) {
    int rows = ranking.rows.empty() ? 2 : static_cast<int>(ranking.rows.size());
    if (hasTitleAbove(painter, ranking, width)) ++rows;
    const int head = ranking.title.empty() ? 0 : painter.px(rankingHeadHeight);
    return head + rows * painter.px(rankedRowHeight) + painter.px(12);
}

WidgetResult drawRanking(Painter& painter, const WidgetContext& context, const view::Ranking& ranking) {
    const Theme& theme = painter.theme();
    painter.fillRounded(context.rect, theme.well, painter.px(8));
    if (context.focus) painter.focusRing(context.rect);
    RankingWidths widths = widthsOf(painter, ranking);
    if (context.rect.w < minWidthOfRanking(painter, ranking)) widths.action = 0;

    Rect free = inset(context.rect, painter.px(rankingPadding), painter.px(6));
    if (!ranking.title.empty()) {
        Rect title = cutTop(free, painter.px(rankingHeadHeight));
        if (hasTitleAbove(painter, ranking, context.rect.w)) {
            drawColumnHeads(painter, cutTop(free, painter.px(rankedRowHeight)), ranking, widths);
        } else {
            title = drawColumnHeads(painter, title, ranking, widths);
        }
        painter.text(title, ranking.title, TextStyle::Strong, theme.text);
    }
    if (ranking.rows.empty()) painter.paragraph(free, ranking.whenEmpty, TextStyle::Small, theme.quiet);

    WidgetResult result;
    const view::OnPoint* const focus = context.focusOn<view::OnPoint>();
    for (int index = 0; index < std::ssize(ranking.rows); ++index) {
        Rect line = cutTop(free, painter.px(rankedRowHeight));
        const bool hasFocus = focus != nullptr && focus->index == index;
        const bool leadsOn = ranking.rows[index].leadsOn;
        if (ranking.onOpen && (leadsOn || hasFocus) &&
            pressRow(painter, inset(line, -painter.px(6), 0), index, hasFocus))
            result = view::Pick{index};
        painter.tooltipOver(line, ranking.rows[index].about);
        if (widths.action > 0)
            painter.text(cutRight(line, widths.action), leadsOn ? ranking.action : "", TextStyle::Small,
                         theme.accentText, Align::Right);
        drawRankedRow(painter, line, ranking.rows[index], widths);
    }
    return result;
}

}  // namespace minesweeper::window
