#include "window/widgets/buttons.hpp"

namespace minesweeper::window {

ButtonStyle buttonStyleOf(const Theme& theme, view::Tone tone) {
    if (tone == view::Tone::Accent)
        return {theme.accent, mixColours(theme.accent, {255, 255, 255, 255}, 0.25), theme.onAccent, theme.panel};
    return {theme.button, theme.hover, theme.textColourOf(tone), theme.panel};
}

ButtonStyle flatStyleOn(const Theme& theme, Colour background) {
    return {background, mixColours(background, theme.hover, 0.6), theme.quiet, background};
}

bool drawButtonIn(Painter& painter, Rect rect, const std::string& label, const ButtonStyle& buttonStyle) {
    const int indent = buttonStyle.align == Align::Left ? painter.px(14) : 0;
    painter.checkFit(label, buttonStyle.type, rect.w - indent);
    ScopedStyle style;
    style.font(painter.font(buttonStyle.type, label));
    style.colour(ImGuiCol_Button, buttonStyle.resting);
    style.colour(ImGuiCol_ButtonActive, buttonStyle.resting);
    style.colour(ImGuiCol_ButtonHovered, buttonStyle.hovered);
    style.colour(ImGuiCol_Text, buttonStyle.textColour);
    style.size(ImGuiStyleVar_FramePadding, toImVec(indent, 0));
    style.size(ImGuiStyleVar_ButtonTextAlign, {buttonStyle.align == Align::Left ? 0 : 0.5F, 0.5F});
    ImGui::SetCursorScreenPos(cornerOf(rect));
    const bool isClicked = ImGui::Button((label + "##button").c_str(), imSizeOf(rect));
    painter.roundCorners(rect, buttonStyle.background, painter.px(8));
    return isClicked;
}

WidgetResult drawButton(Painter& painter, const WidgetContext& context, const view::Button& button) {
    if (button.label.empty()) return std::nullopt;
    const Theme& theme = painter.theme();
    const Rect rect = centredStrip(context.rect, std::min(context.rect.h, painter.controlPx(38)));
    const bool isGreyedOut = !button.onChoose;
    ButtonStyle buttonStyle = buttonStyleOf(theme, button.tone);
    if (isGreyedOut) buttonStyle.textColour = mixColours(theme.button, theme.quiet, 0.55);
    ImGui::BeginDisabled(isGreyedOut);
    const bool isClicked = drawButtonIn(painter, rect, button.label, buttonStyle);
    ImGui::EndDisabled();
    if (context.focus) painter.focusRing(rect);
    return isClicked ? WidgetResult(view::Choose{}) : std::nullopt;
}

WidgetResult drawSegments(Painter& painter, const WidgetContext& context, const view::Segments& segments) {
    const Theme& theme = painter.theme();
    const Colour track = theme.well;
    painter.fillRounded(context.rect, track, painter.px(8));
    Rect free = inset(context.rect, painter.px(3), painter.px(3));
    WidgetResult result;
    const auto count = static_cast<int>(segments.options.size());
    for (int index = 0; index < count; ++index) {
        const ButtonStyle chosen{theme.hover, theme.hover, theme.text, track};
        ImGui::PushID(index);
        if (drawButtonIn(painter, cutLeft(free, free.w / (count - index)), segments.options[index],
                         index == segments.chosen ? chosen : flatStyleOn(theme, track))) {
            result = view::Pick{index};
        }
        ImGui::PopID();
    }
    if (context.focus) painter.focusRing(context.rect);
    return result;
}

WidgetResult drawSideEntry(Painter& painter, const WidgetContext& context, const view::Item& item, Colour background,
                           Align align) {
    const Theme& theme = painter.theme();
    const view::Section* const section = item.as<view::Section>();
    const bool isOpen = section != nullptr && section->isOpen;
    ButtonStyle buttonStyle =
        isOpen ? ButtonStyle{theme.button, theme.button, theme.text, background} : flatStyleOn(theme, background);
    const std::string& label = section != nullptr ? section->label : item.as<view::Button>()->label;
    buttonStyle.align = align;
    buttonStyle.type = painter.styleThatFits(label, context.rect.w);
    if (isOpen && align != Align::Left) buttonStyle.textColour = theme.accentText;
    const bool isClicked = drawButtonIn(painter, context.rect, label, buttonStyle);
    if (isOpen && align == Align::Left)
        Painter::fill({context.rect.x, context.rect.y + painter.px(8), painter.px(3), context.rect.h - painter.px(16)},
                      theme.accentText);
    if (context.focus) painter.focusRing(context.rect);
    return isClicked ? WidgetResult(view::Choose{}) : std::nullopt;
}

}  // namespace minesweeper::window
