#include "window/widgets/scoped_style.hpp"

#include <cmath>

namespace minesweeper::window {

void applyTheme(const Theme& theme, float scale) {
    const auto px = [scale](float units) { return std::round(units * scale); };
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = 0;
    style.PopupBorderSize = 0;
    style.ItemSpacing = {0, 0};
    style.ItemInnerSpacing = {px(10), 0};
    style.CellPadding = {px(6), 0};
    style.ScrollbarSize = px(12);
    style.ScrollbarRounding = 0;
    style.GrabMinSize = px(20);
    style.DisabledAlpha = 1;

    const auto set = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(toImColour(colour));
    };
    set({ImGuiCol_Text}, theme.text);
    set({ImGuiCol_TextDisabled}, theme.quiet);
    set({ImGuiCol_Button, ImGuiCol_ButtonActive, ImGuiCol_FrameBg, ImGuiCol_PopupBg}, theme.button);
    set({ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Header,
         ImGuiCol_HeaderActive, ImGuiCol_TableBorderStrong, ImGuiCol_TableBorderLight},
        theme.hover);
    set({ImGuiCol_HeaderHovered}, mixColours(theme.button, theme.hover, 0.5));
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram}, theme.accentText);
    set({ImGuiCol_TextSelectedBg}, mixColours(theme.button, theme.accent, 0.35));
    set({ImGuiCol_ScrollbarGrab}, mixColours(theme.panel, theme.quiet, 0.5));
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, theme.quiet);
    set({ImGuiCol_TableHeaderBg}, theme.panel);
    set({ImGuiCol_TableRowBgAlt}, mixColours(theme.panel, theme.button, 0.3));
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBg, ImGuiCol_Border}, {0, 0, 0, 0});
}

}  // namespace minesweeper::window
