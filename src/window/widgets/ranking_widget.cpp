#include "window/widgets/ranking_widget.hpp"

#include <algorithm>
#include <vector>

#include "window/widgets/styled.hpp"

namespace minesweeper {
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

RankingWidths widthsOf(const Brush& brush, const Ranking& ranking) {
    const auto spaced = [&](const std::string& text) {
        return brush.widthOf(text, Type::Small) + brush.px(rankingGap);
    };
    RankingWidths widths;
    for (const std::string& column : ranking.columns) widths.figures.push_back(spaced(column));
    for (const RankedRow& row : ranking.rows) {
        widths.label = std::max(widths.label, std::min(brush.px(150), brush.widthOf(row.label, Type::Small)));
        widths.figures.resize(std::max(widths.figures.size(), row.figures.size()));
        for (std::size_t index = 0; index < row.figures.size(); ++index)
            widths.figures[index] = std::max(widths.figures[index], spaced(row.figures[index].text));
    }
    if (!ranking.action.empty()) widths.action = spaced(ranking.action);
    return widths;
}

/// Whether the title has no room beside the heads of the columns.
bool hasTitleAbove(const Brush& brush, const Ranking& ranking, int width) {
    const RankingWidths widths = widthsOf(brush, ranking);
    int room = width - 2 * brush.px(rankingPadding);
    for (std::size_t index = ranking.columns.size(); index > 0 && !ranking.columns[index - 1].empty(); --index)
        room -= widths.figures[index - 1];
    return !ranking.rows.empty() && brush.widthOf(ranking.title, Type::Strong) > room;
}

/// Gives what is left of `box` for the title.
Box drawColumnHeads(Brush& brush, Box box, const Ranking& ranking, const RankingWidths& widths) {
    if (ranking.rows.empty()) return box;
    cutRight(box, widths.action);
    for (std::size_t index = ranking.columns.size(); index > 0 && !ranking.columns[index - 1].empty(); --index) {
        brush.text(cutRight(box, widths.figures[index - 1]), ranking.columns[index - 1], Type::Small,
                   brush.theme().quiet, Align::Right);
    }
    return box;
}

void drawRankedRow(Brush& brush, Box box, const RankedRow& row, const RankingWidths& widths) {
    const Theme& theme = brush.theme();
    for (std::size_t index = row.figures.size(); index > 0; --index) {
        const Text& figure = row.figures[index - 1];
        brush.text(cutRight(box, widths.figures[index - 1]), figure.text, Type::Small, theme.inkOf(figure.tone),
                   Align::Right);
    }
    brush.text(cutLeft(box, std::min(box.w, widths.label)), row.label, Type::Small, theme.text);
    cutLeft(box, brush.px(rankingGap));
    if (!row.bar || box.w < brush.px(shortestBar) / 2) return;
    box.w = std::max(1, static_cast<int>(box.w * *row.bar));
    brush.fillRounded(middleBand(box, brush.px(10)), theme.graphicOf(row.tone), brush.px(2));
}

/// Draws a row's clickable background, and returns whether it was clicked.
bool pressRow(Brush& brush, Box box, int index, bool hasFocus) {
    Styled style;
    style.colour(ImGuiCol_Header, mixed(brush.theme().button, brush.theme().accent, 0.22));
    ImGui::SetCursorScreenPos(cornerOf(box));
    ImGui::PushID(index);
    const bool isClicked = ImGui::Selectable("", hasFocus, ImGuiSelectableFlags_None, extentOf(box));
    ImGui::PopID();
    return isClicked;
}

}  // namespace

int leastWidthOfRanking(const Brush& brush, const Ranking& ranking) {
    const RankingWidths widths = widthsOf(brush, ranking);
    const int beforeFigures =
        std::max(widths.label + brush.px(rankingGap + shortestBar), brush.widthOf(ranking.title, Type::Strong));
    return beforeFigures + widths.ofFigures() + widths.action + 2 * brush.px(rankingPadding);
}

int heightOfRanking(const Brush& brush, const Ranking& ranking, int width) {
    int rows = ranking.rows.empty() ? 2 : static_cast<int>(ranking.rows.size());
    if (hasTitleAbove(brush, ranking, width)) ++rows;
    const int head = ranking.title.empty() ? 0 : brush.px(rankingHeadHeight);
    return head + rows * brush.px(rankedRowHeight) + brush.px(12);
}

Outcome drawRanking(Brush& brush, const ItemSpot& spot, const Ranking& ranking) {
    const Theme& theme = brush.theme();
    brush.fillRounded(spot.box, theme.well, brush.px(8));
    if (spot.focus) brush.focusRing(spot.box);
    RankingWidths widths = widthsOf(brush, ranking);
    if (spot.box.w < leastWidthOfRanking(brush, ranking)) widths.action = 0;

    Box free = inset(spot.box, brush.px(rankingPadding), brush.px(6));
    if (!ranking.title.empty()) {
        Box title = cutTop(free, brush.px(rankingHeadHeight));
        if (hasTitleAbove(brush, ranking, spot.box.w)) {
            drawColumnHeads(brush, cutTop(free, brush.px(rankedRowHeight)), ranking, widths);
        } else {
            title = drawColumnHeads(brush, title, ranking, widths);
        }
        brush.text(title, ranking.title, Type::Strong, theme.text);
    }
    if (ranking.rows.empty()) brush.paragraph(free, ranking.whenEmpty, Type::Small, theme.quiet);

    Outcome outcome;
    const OnPoint* const focus = spot.focusOn<OnPoint>();
    for (int index = 0; index < std::ssize(ranking.rows); ++index) {
        Box line = cutTop(free, brush.px(rankedRowHeight));
        const bool hasFocus = focus != nullptr && focus->index == index;
        if (ranking.onOpen && pressRow(brush, inset(line, -brush.px(6), 0), index, hasFocus)) outcome = Pick{index};
        brush.tooltipOver(line, ranking.rows[index].about);
        if (widths.action > 0)
            brush.text(cutRight(line, widths.action), ranking.action, Type::Small, theme.accentText, Align::Right);
        drawRankedRow(brush, line, ranking.rows[index], widths);
    }
    return outcome;
}

}  // namespace minesweeper
