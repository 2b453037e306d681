#include "window/widgets/table_widget.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace minesweeper {
namespace {

/// Text that follows a number keeps its distance.
int indentOf(const Brush& brush, const Table& table, std::size_t index) {
    const bool followsNumber = index > 0 && table.columns[index - 1].isNumeric && !table.columns[index].isNumeric;
    return followsNumber ? brush.px(8) : 0;
}

Box nextCell(const Brush& brush, const Table& table, std::size_t index) {
    ImGui::TableNextColumn();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    Box cell{static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(ImGui::GetContentRegionAvail().x),
             TableWidget::rowHeight(brush)};
    cutLeft(cell, indentOf(brush, table, index));
    return cell;
}

int leastWidthOf(const Brush& brush, const Table& table, std::size_t index) {
    const Column& column = table.columns[index];
    const std::string title = table.sorting ? column.title + " ▾" : column.title;
    int width = std::max(brush.px(7.3 * column.width), brush.widthOf(title, Type::Small));
    for (const std::string& sample : column.samples) width = std::max(width, brush.widthOf(sample, Type::Body));
    const int forRounding = brush.px(8);  // ImGui shares the width out in whole pixels.
    return indentOf(brush, table, index) + width + forRounding;
}

Align alignOf(const Column& column) { return column.isNumeric ? Align::Right : Align::Left; }

/// The page holds the order, so the arrow is ours and ImGui keeps none.
Outcome drawHeaders(Brush& brush, const Table& table, const OnHeader* focus) {
    const Theme& theme = brush.theme();
    const int height = TableWidget::rowHeight(brush);
    Outcome outcome;
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers, static_cast<float>(height));
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        const Column& column = table.columns[index];
        const Box cell = nextCell(brush, table, index);
        const bool sorts = table.sorting && table.sorting->column == index;
        if (table.sorting) {
            ImGui::PushID(index);
            ImGui::TableHeader("##header");
            if (ImGui::IsItemDeactivated() && ImGui::IsItemHovered()) outcome = SortBy{index};
            ImGui::PopID();
        }
        const bool hasFocus = focus != nullptr && focus->column == index;
        if (hasFocus) {
            ImGui::TableSetBgColor(ImGuiTableBgTarget_CellBg, packed(theme.hover));
            Brush::fill({cell.x, cell.y + cell.h - brush.px(3), cell.w, brush.px(2)}, theme.accentText);
            ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeX);
        }
        const std::string arrow = sorts && table.sorting->isDescending ? " ▾" : " ▴";
        brush.text(cell, sorts ? column.title + arrow : column.title, Type::Small,
                   sorts || hasFocus ? theme.text : theme.quiet, alignOf(column));
        brush.tooltipOver(cell, column.about);
    }
    return outcome;
}

Outcome drawTableRow(Brush& brush, const Table& table, int row, bool hasFocus) {
    const int height = TableWidget::rowHeight(brush);
    const bool isSelected = row == table.selected;
    Outcome outcome;
    ImGui::TableNextRow(ImGuiTableRowFlags_None, static_cast<float>(height));
    const std::vector<Text> cells = table.rowAt(row);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Box cell = nextCell(brush, table, index);
        if (index == 0) {
            Styled style;
            if (hasFocus) style.colour(ImGuiCol_Header, mixed(brush.theme().button, brush.theme().accent, 0.22));
            ImGui::PushID(row);
            constexpr ImGuiSelectableFlags flags =
                ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowDoubleClick;
            if (ImGui::Selectable("", isSelected, flags, vectorOf(0, height))) {
                outcome = Pick{row};
                const bool isSecond = brush.isByTouch() || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
                if (isSelected && isSecond) outcome = Choose{};
            }
            ImGui::PopID();
        }
        const Tone tone = isSelected && cells[index].tone == Tone::Quiet ? Tone::Plain : cells[index].tone;
        brush.text(cell, cells[index].text, Type::Body, brush.theme().inkOf(tone), alignOf(table.columns[index]));
    }
    return outcome;
}

}  // namespace

Outcome TableWidget::draw(Brush& brush, const ItemSpot& spot, const Table& table) {
    std::vector<int> widths;
    int total = 0;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        widths.push_back(leastWidthOf(brush, table, index));
        total += widths.back() + brush.px(12);
    }
    const float innerWidth =
        std::max(extentOf(spot.box).x - ImGui::GetStyle().ScrollbarSize, static_cast<float>(total));
    constexpr ImGuiTableFlags flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg |
                                      ImGuiTableFlags_SizingStretchProp | ImGuiTableFlags_PadOuterX |
                                      ImGuiTableFlags_NoSavedSettings;
    Outcome outcome;
    ImGui::SetCursorScreenPos(cornerOf(spot.box));
    ImGui::PushID(total);  // ImGui keeps the widths that a table first had.
    if (ImGui::BeginTable("table", static_cast<int>(table.columns.size()), flags, extentOf(spot.box), innerWidth)) {
        for (const int width : widths) {
            ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, static_cast<float>(width));
        }
        ImGui::TableSetupScrollFreeze(0, 1);
        const OnHeader* const header = spot.focusOn<OnHeader>();
        outcome = drawHeaders(brush, table, header);
        ImGuiListClipper clipper;
        clipper.Begin(table.rowCount, static_cast<float>(rowHeight(brush)));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                if (Outcome used = drawTableRow(brush, table, row, spot.focus && header == nullptr))
                    outcome = std::move(used);
            }
        }
        scrollToSelected(brush, table);
        ImGui::EndTable();
    }
    ImGui::PopID();

    Box body = spot.box;
    cutTop(body, rowHeight(brush));
    if (table.rowCount == 0) brush.text(body, table.whenEmpty, Type::Body, brush.theme().quiet, Align::Centre);
    if (spot.focus)
        brush.outline(inset(spot.box, -brush.px(3), -brush.px(3)), brush.theme().accentText, brush.px(5),
                      std::max(1, brush.px(1)));
    return outcome;
}

void TableWidget::scrollToSelected(const Brush& brush, const Table& table) {
    const Sorting order = table.sorting.value_or(Sorting{});
    const std::tuple now(table.selected, table.rowCount, order.column, order.isDescending);
    if (shown_ == now) return;
    shown_ = now;
    const auto height = static_cast<float>(rowHeight(brush));
    const float inSight = ImGui::GetCurrentWindow()->InnerRect.GetHeight() - height;
    const float top = static_cast<float>(table.selected) * height;
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + height - inSight), top));
}

}  // namespace minesweeper
