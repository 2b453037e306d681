#include "window/widgets/table_widget.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "wording/phrases.hpp"

namespace minesweeper::window {
namespace {

/// Text that follows a number keeps its distance.
int indentOf(const Painter& painter, const view::Table& table, std::size_t index) {
    const bool followsNumber = index > 0 && table.columns[index - 1].isNumeric && !table.columns[index].isNumeric;
    return followsNumber ? painter.px(8) : 0;
}

Rect nextCell(const Painter& painter, const view::Table& table, std::size_t index) {
    ImGui::TableNextColumn();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    Rect cell{static_cast<int>(corner.x), static_cast<int>(corner.y),
              static_cast<int>(ImGui::GetContentRegionAvail().x), TableWidget::rowHeight(painter)};
    cutLeft(cell, indentOf(painter, table, index));
    return cell;
}

int leastWidthOf(const Painter& painter, const view::Table& table, std::size_t index) {
    const view::Column& column = table.columns[index];
    const std::string title = table.sorting ? column.title + " ▾" : column.title;
    int width = std::max(painter.px(7.3 * column.width), painter.widthOf(title, TextStyle::Small));
    for (const std::string& sample : column.samples) width = std::max(width, painter.widthOf(sample, TextStyle::Body));
    const int forRounding = painter.px(8);  // ImGui shares the width out in whole pixels.
    return indentOf(painter, table, index) + width + forRounding;
}

Align alignOf(const view::Column& column) { return column.isNumeric ? Align::Right : Align::Left; }

/// The page holds the order, so the arrow is ours and ImGui keeps none.
WidgetResult drawHeaders(Painter& painter, const view::Table& table, const view::OnHeader* focus) {
    const Theme& theme = painter.theme();
    const int height = TableWidget::rowHeight(painter);
    WidgetResult result;
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers, static_cast<float>(height));
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        const view::Column& column = table.columns[index];
        const Rect cell = nextCell(painter, table, index);
        const bool sorts = table.sorting && table.sorting->column == index;
        if (table.sorting) {
            ImGui::PushID(index);
            ImGui::TableHeader("##header");
            if (ImGui::IsItemDeactivated() && ImGui::IsItemHovered()) result = view::SortBy{index};
            ImGui::PopID();
        }
        const bool hasFocus = focus != nullptr && focus->column == index;
        if (hasFocus) {
            ImGui::TableSetBgColor(ImGuiTableBgTarget_CellBg, toImColour(theme.hover));
            Painter::fill({cell.x, cell.y + cell.h - painter.px(3), cell.w, painter.px(2)}, theme.accentText);
            ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeX);
        }
        const std::string arrow = sorts && table.sorting->isDescending ? " ▾" : " ▴";
        painter.text(cell, sorts ? column.title + arrow : column.title, TextStyle::Small,
                     sorts || hasFocus ? theme.text : theme.quiet, alignOf(column));
        painter.tooltipOver(cell, column.about);
    }
    return result;
}

/// Makes the row that has just begun one that can be pressed.
WidgetResult pressableRow(Painter& painter, const view::Table& table, int row, int height, bool hasFocus) {
    const bool isSelected = row == table.selected;
    ScopedStyle style;
    if (hasFocus) style.colour(ImGuiCol_Header, mixColours(painter.theme().button, painter.theme().accent, 0.22));
    ImGui::PushID(row);
    constexpr ImGuiSelectableFlags flags = ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowDoubleClick;
    const bool isPressed = ImGui::Selectable("", isSelected, flags, toImVec(0, height));
    ImGui::PopID();
    if (!isPressed) return std::nullopt;
    const bool isSecond = painter.isByTouch() || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    return isSelected && isSecond ? view::ItemUse(view::Choose{}) : view::Pick{row};
}

int cardHeight(const Painter& painter) { return painter.px(54); }

WidgetResult drawRowAsCard(Painter& painter, const view::Table& table, int row, bool hasFocus) {
    const Theme& theme = painter.theme();
    const view::RowCard& card = table.card.value();
    const std::vector<view::Text> cells = table.rowAt(row);
    ImGui::TableNextRow(ImGuiTableRowFlags_None, static_cast<float>(cardHeight(painter)));
    Rect free = nextCell(painter, table, 0);
    free.h = cardHeight(painter);
    WidgetResult result = pressableRow(painter, table, row, free.h, hasFocus);

    free = inset(free, 0, painter.px(6));
    const Rect first = cutTop(free, painter.px(23));
    const view::Text& title = cells.at(card.title);
    painter.text(first, wording::asSentence(title.text), TextStyle::Strong,
                 title.tone == view::Tone::Quiet ? theme.text : theme.textColourOf(title.tone));
    painter.text(first, cells.at(card.value).text, TextStyle::Strong, theme.text, Align::Right);
    std::string details;
    for (const int column : card.details) {
        const std::string longer = details + (details.empty() ? "" : " · ") + cells.at(column).text;
        if (!cells.at(column).text.empty() && painter.widthOf(longer, TextStyle::Small) <= free.w) details = longer;
    }
    painter.text(free, details, TextStyle::Small, theme.quiet);
    return result;
}

WidgetResult drawTableRow(Painter& painter, const view::Table& table, int row, bool hasFocus) {
    const int height = TableWidget::rowHeight(painter);
    const bool isSelected = row == table.selected;
    WidgetResult result;
    ImGui::TableNextRow(ImGuiTableRowFlags_None, static_cast<float>(height));
    const std::vector<view::Text> cells = table.rowAt(row);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Rect cell = nextCell(painter, table, index);
        if (index == 0) result = pressableRow(painter, table, row, height, hasFocus);
        const view::Tone tone =
            isSelected && cells[index].tone == view::Tone::Quiet ? view::Tone::Plain : cells[index].tone;
        painter.text(cell, cells[index].text, TextStyle::Body, painter.theme().textColourOf(tone),
                     alignOf(table.columns[index]));
    }
    return result;
}

}  // namespace

WidgetResult TableWidget::draw(Painter& painter, const WidgetContext& context, const view::Table& table) {
    std::vector<int> widths;
    int total = 0;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        widths.push_back(leastWidthOf(painter, table, index));
        total += widths.back() + painter.px(12);
    }
    // A finger scrolls only up and down, so rows that are too wide for it become cards.
    const bool hasCards = table.card && painter.isByTouch() && total > context.rect.w;
    if (hasCards) {
        widths = {1};
        total = 0;
    }
    const int height = hasCards ? cardHeight(painter) : rowHeight(painter);
    const float innerWidth =
        std::max(imSizeOf(context.rect).x - ImGui::GetStyle().ScrollbarSize, static_cast<float>(total));
    constexpr ImGuiTableFlags flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                                      ImGuiTableFlags_SizingStretchProp | ImGuiTableFlags_PadOuterX |
                                      ImGuiTableFlags_NoSavedSettings;
    WidgetResult result;
    ImGui::SetCursorScreenPos(cornerOf(context.rect));
    ImGui::PushID(total);  // ImGui keeps the widths that a table first had.
    if (ImGui::BeginTable("table", static_cast<int>(widths.size()), flags, imSizeOf(context.rect), innerWidth)) {
        for (const int width : widths) {
            ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, static_cast<float>(width));
        }
        ImGui::TableSetupScrollFreeze(0, hasCards ? 0 : 1);
        const view::OnHeader* const header = context.focusOn<view::OnHeader>();
        if (!hasCards) result = drawHeaders(painter, table, header);
        ImGuiListClipper clipper;
        clipper.Begin(table.rowCount, static_cast<float>(height));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                if (WidgetResult used = (hasCards ? drawRowAsCard : drawTableRow)(painter, table, row,
                                                                                  context.focus && header == nullptr))
                    result = std::move(used);
            }
        }
        scrollToSelected(table, height, hasCards ? 0 : height);
        ImGui::EndTable();
    }
    ImGui::PopID();

    Rect body = context.rect;
    cutTop(body, rowHeight(painter));
    if (table.rowCount == 0) painter.text(body, table.whenEmpty, TextStyle::Body, painter.theme().quiet, Align::Centre);
    if (context.focus)
        painter.outline(inset(context.rect, -painter.px(3), -painter.px(3)), painter.theme().accentText, painter.px(5),
                        std::max(1, painter.px(1)));
    return result;
}

void TableWidget::scrollToSelected(const view::Table& table, int rowPixels, int headerPixels) {
    const view::Sorting order = table.sorting.value_or(view::Sorting{});
    const std::tuple now(table.selected, table.rowCount, order.column, order.isDescending);
    if (shown_ == now) return;
    shown_ = now;
    const auto height = static_cast<float>(rowPixels);
    const float inSight = ImGui::GetCurrentWindow()->InnerRect.GetHeight() - static_cast<float>(headerPixels);
    const float top = static_cast<float>(table.selected) * height;
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + height - inSight), top));
}

}  // namespace minesweeper::window
