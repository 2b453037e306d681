#include "window/widgets/controls.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>

namespace minesweeper {
namespace {

/// Gives the option that was clicked. A click outside picks none, which only closes the list.
Outcome drawOptions(Brush& brush, const PickList& list, int lit) {
    Outcome outcome;
    const int height = brush.target(30);
    for (int index = 0; index < std::ssize(list.options); ++index) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const Box row{static_cast<int>(corner.x), static_cast<int>(corner.y),
                      static_cast<int>(ImGui::GetContentRegionAvail().x), height};
        ImGui::PushID(index);
        if (ImGui::Selectable("", index == lit, ImGuiSelectableFlags_DontClosePopups, vectorOf(0, height)))
            outcome = Pick{index};
        ImGui::PopID();
        const Colour ink = index == list.chosen ? brush.theme().accentText : brush.theme().text;
        brush.text(inset(row, brush.px(12), 0), list.options[index], Type::Body, ink);

        int& scrolledTo = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("scrolled to"));
        if (index == lit && (scrolledTo != lit || ImGui::IsWindowAppearing())) {
            ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleEdgeY);
            scrolledTo = lit;
        }
    }
    const bool isOutside = !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && isOutside) outcome = Pick{-1};
    return outcome;
}

/// A span lies along the track's foot, and a single place stands across it.
void drawSliderMarks(Brush& brush, Box box, const std::vector<SliderMark>& marks) {
    const Box track = inset(box, 2 + static_cast<int>(ImGui::GetStyle().GrabMinSize) / 2, 0);
    const SliderMark* pointedAt = nullptr;
    for (const SliderMark& mark : marks) {
        const int left = track.x + static_cast<int>(mark.from * track.w) - 1;
        Box place{left, track.y, std::max(brush.px(3), static_cast<int>((mark.to - mark.from) * track.w)), track.h};
        if (isPointedAt(inset(place, -brush.px(3), 0))) pointedAt = &mark;
        if (mark.to > mark.from) place = cutBottom(place, brush.px(6));
        Brush::fill(place, brush.theme().graphicOf(mark.tone));
    }
    if (pointedAt != nullptr) brush.tooltipOver(box, pointedAt->about);
}

}  // namespace

Box besideLabel(Brush& brush, Box box, const std::string& label, int least) {
    if (label.empty()) return box;
    cutRight(box, brush.px(12));  // Keeps it apart from the label of the next.
    const int needed = brush.widthOf(label, Type::Body) + brush.px(12);
    const int width = std::max(std::min(needed, box.w / 2), std::min(std::max(needed, brush.px(130)), box.w - least));
    brush.text(cutLeft(box, width), label, Type::Body, brush.theme().text);
    return box;
}

int widthOfOptions(const Brush& brush, const PickList& list) {
    return std::min(brush.px(220), brush.widthOf(list.options[list.chosen], Type::Body) + brush.px(40));
}

Outcome drawPickList(Brush& brush, const ItemSpot& spot, const PickList& list) {
    const Theme& theme = brush.theme();
    const Box box = besideLabel(brush, middleBand(spot.box, brush.target(36)), list.label, widthOfOptions(brush, list));
    const OnOption* const lit = spot.focusOn<OnOption>();
    const ImGuiID popup = ImHashStr("##ComboPopup", 0, ImGui::GetID("##list"));
    if (lit != nullptr && !ImGui::IsPopupOpen(popup, ImGuiPopupFlags_None)) ImGui::OpenPopupEx(popup);

    int widest = box.w;
    if (lit != nullptr) {
        for (const std::string& option : list.options)
            widest = std::max(widest, brush.widthOf(option, Type::Body) + brush.px(40));
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const int roomAround = std::max(box.y, static_cast<int>(display.y) - box.y - box.h) - brush.px(8);
    const auto width = std::min(static_cast<float>(widest), display.x);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, static_cast<float>(std::min(roomAround, brush.px(375)))});

    Outcome outcome;
    Styled style;
    style.frame(box.h, 0);
    ImGui::SetCursorScreenPos(cornerOf(box));
    ImGui::SetNextItemWidth(extentOf(box).x);
    if (ImGui::BeginCombo("##list", nullptr, ImGuiComboFlags_NoArrowButton)) {
        if (lit != nullptr) {
            outcome = drawOptions(brush, list, lit->index);
            const ImGuiWindow& window = *ImGui::GetCurrentWindow();
            window.DrawList->AddRect(window.Rect().Min, window.Rect().Max, packed(theme.quiet));
        } else {
            outcome = Choose{};
        }
        ImGui::EndCombo();
    }
    brush.roundOff(box);
    Box inner = inset(box, brush.px(12), 0);
    brush.text(cutRight(inner, brush.px(14)), "▾", Type::Body, theme.quiet, Align::Right);
    brush.text(inner, list.options[list.chosen], Type::Body, theme.text);
    if (spot.focus) brush.focusRing(box);
    return outcome;
}

Outcome drawSwitch(Brush& brush, const ItemSpot& spot, const Switch& toggle) {
    const Theme& theme = brush.theme();
    const int side = brush.px(24);
    const Box line = inset(middleBand(spot.box, side), brush.px(6), 0);
    const Box square{line.x, line.y, side, side};
    brush.checkFit(toggle.label, Type::Body, line.w - side - brush.px(10));

    Styled style;
    style.font(brush.font(Type::Body, toggle.label));
    style.frame(side, 0);
    // ImGui's own tick is of triangles, which are ragged in software.
    style.colour(ImGuiCol_CheckMark, {0, 0, 0, 0});
    ImGui::SetCursorScreenPos(cornerOf(line));
    bool isOn = toggle.isOn;
    const bool isClicked = ImGui::Checkbox(toggle.label.c_str(), &isOn);
    brush.roundOff(square, theme.panel, brush.px(5));
    brush.outline(square, mixed(theme.button, theme.quiet, 0.6), brush.px(5), std::max(1, brush.px(1)));
    if (toggle.isOn) brush.text(square, "✓", Type::Large, theme.accentText, Align::Centre);
    if (spot.focus) brush.focusRing(middleBand(spot.box, brush.px(32)));
    return isClicked ? Outcome(Choose{}) : std::nullopt;
}

Outcome drawSlider(Brush& brush, const ItemSpot& spot, const Slider& slider) {
    const Theme& theme = brush.theme();
    Box box = besideLabel(brush, spot.box, slider.label, brush.px(150));
    if (!slider.value.empty())
        brush.text(cutRight(box, brush.px(52)), slider.value, Type::Body, theme.text, Align::Right);
    box = middleBand(box, brush.px(20));

    Styled style;
    style.frame(box.h, 0);
    ImGui::SetCursorScreenPos(cornerOf(box));
    ImGui::SetNextItemWidth(extentOf(box).x);
    auto fraction = static_cast<float>(slider.fraction);
    const bool hasMoved = ImGui::SliderFloat("##slider", &fraction, 0, 1, "",
                                             ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    brush.roundOff(box, theme.panel, brush.px(5));
    drawSliderMarks(brush, box, slider.marks);
    if (spot.focus) brush.focusRing(box);
    return hasMoved ? Outcome(Slide{fraction}) : std::nullopt;
}

void drawProgressBar(Brush& brush, Box box, const ProgressBar& bar) {
    box = middleBand(box, brush.px(10));
    ImGui::SetCursorScreenPos(cornerOf(box));
    ImGui::ProgressBar(static_cast<float>(bar.fraction), extentOf(box), "");
    brush.roundOff(box, brush.theme().panel, brush.px(5));
}

}  // namespace minesweeper
