#include "window/widgets/controls.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>

namespace minesweeper::window {
namespace {

/// Gives the option that was clicked. A click outside picks none, which only closes the list.
WidgetResult drawOptions(Painter& painter, const view::PickList& list, int highlighted) {
    WidgetResult result;
    const int height = painter.controlPx(30);
    for (int index = 0; index < std::ssize(list.options); ++index) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const Rect row{static_cast<int>(corner.x), static_cast<int>(corner.y),
                       static_cast<int>(ImGui::GetContentRegionAvail().x), height};
        ImGui::PushID(index);
        if (ImGui::Selectable("", index == highlighted, ImGuiSelectableFlags_DontClosePopups, toImVec(0, height)))
            result = view::Pick{index};
        ImGui::PopID();
        const Colour textColour = index == list.chosen ? painter.theme().accentText : painter.theme().text;
        painter.text(inset(row, painter.px(12), 0), list.options[index], TextStyle::Body, textColour);

        int& scrolledTo = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("scrolled to"));
        if (index == highlighted && (scrolledTo != highlighted || ImGui::IsWindowAppearing())) {
            ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
            scrolledTo = highlighted;
        }
    }
    const bool isOutside = !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && isOutside) result = view::Pick{-1};
    return result;
}

/// A span lies along the track's foot, and a single place stands across it.
void drawSliderMarks(Painter& painter, Rect rect, const std::vector<view::SliderMark>& marks) {
    const Rect track = inset(rect, 2 + static_cast<int>(ImGui::GetStyle().GrabMinSize) / 2, 0);
    const view::SliderMark* hovered = nullptr;
    for (const view::SliderMark& mark : marks) {
        const int left = track.x + static_cast<int>(mark.from * track.w) - 1;
        Rect place{left, track.y, std::max(painter.px(3), static_cast<int>((mark.to - mark.from) * track.w)), track.h};
        if (isHovered(inset(place, -painter.px(3), 0))) hovered = &mark;
        if (mark.to > mark.from) place = cutBottom(place, painter.px(6));
        Painter::fill(place, painter.theme().chartColourOf(mark.tone));
    }
    if (hovered != nullptr) painter.tooltipOver(rect, hovered->about);
}

}  // namespace

Rect besideLabel(Painter& painter, Rect rect, const std::string& label, int least) {
    if (label.empty()) return rect;
    cutRight(rect, painter.px(12));  // Keeps it apart from the label of the next.
    const int needed = painter.widthOf(label, TextStyle::Body) + painter.px(12);
    const int width =
        std::max(std::min(needed, rect.w / 2), std::min(std::max(needed, painter.px(130)), rect.w - least));
    painter.text(cutLeft(rect, width), label, TextStyle::Body, painter.theme().text);
    return rect;
}

int widthOfOptions(const Painter& painter, const view::PickList& list) {
    return std::min(painter.px(list.hasLabelInside ? 330 : 220),
                    painter.widthOf(list.closedText(), TextStyle::Body) + painter.px(40));
}

WidgetResult drawPickList(Painter& painter, const WidgetContext& context, const view::PickList& list) {
    const Theme& theme = painter.theme();
    const Rect rect = besideLabel(painter, centredStrip(context.rect, painter.controlPx(36)),
                                  list.hasLabelInside ? "" : list.label, widthOfOptions(painter, list));
    const view::OnOption* const highlighted = context.focusOn<view::OnOption>();
    const ImGuiID popup = ImHashStr("##ComboPopup", 0, ImGui::GetID("##list"));
    if (highlighted != nullptr && !ImGui::IsPopupOpen(popup, ImGuiPopupFlags_None)) ImGui::OpenPopupEx(popup);

    int widest = rect.w;
    if (highlighted != nullptr) {
        for (const std::string& option : list.options)
            widest = std::max(widest, painter.widthOf(option, TextStyle::Body) + painter.px(40));
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const int roomAround = std::max(rect.y, static_cast<int>(display.y) - rect.y - rect.h) - painter.px(8);
    const auto width = std::min(static_cast<float>(widest), display.x);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, static_cast<float>(std::min(roomAround, painter.px(375)))});

    WidgetResult result;
    ScopedStyle style;
    style.frame(rect.h, 0);
    ImGui::SetCursorScreenPos(cornerOf(rect));
    ImGui::SetNextItemWidth(imSizeOf(rect).x);
    if (ImGui::BeginCombo("##list", nullptr, ImGuiComboFlags_NoArrowButton)) {
        if (highlighted != nullptr) {
            result = drawOptions(painter, list, highlighted->index);
            const ImGuiWindow& window = *ImGui::GetCurrentWindow();
            window.DrawList->AddRect(window.Rect().Min, window.Rect().Max, toImColour(theme.quiet));
        } else {
            result = view::Choose{};
        }
        ImGui::EndCombo();
    }
    painter.roundCorners(rect);
    Rect inner = inset(rect, painter.px(12), 0);
    painter.text(cutRight(inner, painter.px(14)), "▾", TextStyle::Body, theme.quiet, Align::Right);
    painter.text(inner, list.closedText(), TextStyle::Body, theme.text);
    if (context.focus) painter.focusRing(rect);
    return result;
}

WidgetResult drawSwitch(Painter& painter, const WidgetContext& context, const view::Switch& toggle) {
    const Theme& theme = painter.theme();
    const int side = painter.px(24);
    const Rect line = inset(centredStrip(context.rect, side), painter.px(6), 0);
    const Rect square{line.x, line.y, side, side};
    painter.checkFit(toggle.label, TextStyle::Body, line.w - side - painter.px(10));

    ScopedStyle style;
    style.font(painter.font(TextStyle::Body, toggle.label));
    style.frame(side, 0);
    // ImGui's own tick is of triangles, which are ragged in software.
    style.colour(ImGuiCol_CheckMark, {0, 0, 0, 0});
    ImGui::SetCursorScreenPos(cornerOf(line));
    bool isOn = toggle.isOn;
    bool isClicked = ImGui::Checkbox(toggle.label.c_str(), &isOn);
    // A press may land anywhere in the item, though the box and its label are smaller.
    ImGui::SetCursorScreenPos(cornerOf(context.rect));
    if (ImGui::InvisibleButton("##row", imSizeOf(context.rect))) isClicked = true;
    painter.roundCorners(square, theme.panel, painter.px(5));
    painter.outline(square, mixColours(theme.button, theme.quiet, 0.6), painter.px(5), std::max(1, painter.px(1)));
    if (toggle.isOn) painter.text(square, "✓", TextStyle::Large, theme.accentText, Align::Centre);
    if (context.focus) painter.focusRing(centredStrip(context.rect, painter.px(32)));
    return isClicked ? WidgetResult(view::Choose{}) : std::nullopt;
}

WidgetResult drawSlider(Painter& painter, const WidgetContext& context, const view::Slider& slider) {
    const Theme& theme = painter.theme();
    Rect rect = besideLabel(painter, context.rect, slider.label, painter.px(150));
    if (!slider.value.empty())
        painter.text(cutRight(rect, painter.px(52)), slider.value, TextStyle::Body, theme.text, Align::Right);
    rect = centredStrip(rect, painter.px(20));

    ScopedStyle style;
    style.frame(rect.h, 0);
    ImGui::SetCursorScreenPos(cornerOf(rect));
    ImGui::SetNextItemWidth(imSizeOf(rect).x);
    auto fraction = static_cast<float>(slider.fraction);
    const bool hasMoved = ImGui::SliderFloat("##slider", &fraction, 0, 1, "",
                                             ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    painter.roundCorners(rect, theme.panel, painter.px(5));
    drawSliderMarks(painter, rect, slider.marks);
    if (context.focus) painter.focusRing(rect);
    return hasMoved ? WidgetResult(view::Slide{fraction}) : std::nullopt;
}

void drawProgressBar(Painter& painter, Rect rect, const view::ProgressBar& bar) {
    rect = centredStrip(rect, painter.px(10));
    ImGui::SetCursorScreenPos(cornerOf(rect));
    ImGui::ProgressBar(static_cast<float>(bar.fraction), imSizeOf(rect), "");
    painter.roundCorners(rect, painter.theme().panel, painter.px(5));
}

}  // namespace minesweeper::window
