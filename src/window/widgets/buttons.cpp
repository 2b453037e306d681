#include "window/widgets/buttons.hpp"

namespace minesweeper {

ButtonLook buttonLookOf(const Theme& theme, Tone tone) {
    if (tone == Tone::Accent)
        return {theme.accent, mixed(theme.accent, {255, 255, 255, 255}, 0.25), theme.onAccent, theme.panel};
    return {theme.button, theme.hover, theme.inkOf(tone), theme.panel};
}

ButtonLook flatLookOn(const Theme& theme, Colour behind) {
    return {behind, mixed(behind, theme.hover, 0.6), theme.quiet, behind};
}

bool pressButton(Brush& brush, Box box, const std::string& label, const ButtonLook& look) {
    const int indent = look.align == Align::Left ? brush.px(14) : 0;
    brush.checkFit(label, Type::Strong, box.w - indent);
    Styled style;
    style.font(brush.font(Type::Strong, label));
    style.colour(ImGuiCol_Button, look.resting);
    style.colour(ImGuiCol_ButtonActive, look.resting);
    style.colour(ImGuiCol_ButtonHovered, look.pointedAt);
    style.colour(ImGuiCol_Text, look.ink);
    style.size(ImGuiStyleVar_FramePadding, vectorOf(indent, 0));
    style.size(ImGuiStyleVar_ButtonTextAlign, {look.align == Align::Left ? 0 : 0.5F, 0.5F});
    ImGui::SetCursorScreenPos(cornerOf(box));
    const bool isClicked = ImGui::Button((label + "##button").c_str(), extentOf(box));
    brush.roundOff(box, look.behind, brush.px(8));
    return isClicked;
}

Outcome drawButton(Brush& brush, const ItemSpot& spot, const Button& button) {
    if (button.label.empty()) return std::nullopt;
    const Theme& theme = brush.theme();
    const Box box = middleBand(spot.box, std::min(spot.box.h, brush.target(38)));
    const bool isGreyedOut = !button.onChoose;
    ButtonLook look = buttonLookOf(theme, button.tone);
    if (isGreyedOut) look.ink = mixed(theme.button, theme.quiet, 0.55);
    ImGui::BeginDisabled(isGreyedOut);
    const bool isClicked = pressButton(brush, box, button.label, look);
    ImGui::EndDisabled();
    if (spot.focus) brush.focusRing(box);
    return isClicked ? Outcome(Choose{}) : std::nullopt;
}

Outcome drawCard(Brush& brush, const ItemSpot& spot, const Card& card) {
    const Theme& theme = brush.theme();
    const bool isClicked = pressButton(brush, spot.box, "", buttonLookOf(theme, Tone::Plain));
    Box inner = inset(spot.box, brush.px(14), brush.px(8));
    const Box top = cutTop(inner, brush.px(24));
    brush.text(top, card.title, Type::Strong, theme.text);
    if (!brush.isByTouch()) brush.text(top, std::string(1, card.digit), Type::Small, theme.quiet, Align::Right);
    brush.text(cutTop(inner, brush.px(18)), card.detail, Type::Small, theme.quiet);
    brush.text(cutTop(inner, brush.px(18)), card.note.text, Type::Small, theme.inkOf(card.note.tone));
    if (spot.focus) brush.focusRing(spot.box);
    return isClicked ? Outcome(Choose{}) : std::nullopt;
}

Outcome drawSegments(Brush& brush, const ItemSpot& spot, const Segments& segments) {
    const Theme& theme = brush.theme();
    const Colour track = theme.well;
    brush.fillRounded(spot.box, track, brush.px(8));
    Box free = inset(spot.box, brush.px(3), brush.px(3));
    Outcome outcome;
    const auto count = static_cast<int>(segments.options.size());
    for (int index = 0; index < count; ++index) {
        const ButtonLook chosen{theme.hover, theme.hover, theme.text, track};
        ImGui::PushID(index);
        if (pressButton(brush, cutLeft(free, free.w / (count - index)), segments.options[index],
                        index == segments.chosen ? chosen : flatLookOn(theme, track))) {
            outcome = Pick{index};
        }
        ImGui::PopID();
    }
    if (spot.focus) brush.focusRing(spot.box);
    return outcome;
}

Outcome drawSideEntry(Brush& brush, const ItemSpot& spot, const Item& item, Colour behind) {
    const Theme& theme = brush.theme();
    const Section* const section = item.as<Section>();
    const bool isOpen = section != nullptr && section->isOpen;
    ButtonLook look = isOpen ? ButtonLook{theme.button, theme.button, theme.text, behind} : flatLookOn(theme, behind);
    look.align = Align::Left;
    const bool isClicked =
        pressButton(brush, spot.box, section != nullptr ? section->label : item.as<Button>()->label, look);
    if (isOpen)
        Brush::fill({spot.box.x, spot.box.y + brush.px(8), brush.px(3), spot.box.h - brush.px(16)}, theme.accentText);
    if (spot.focus) brush.focusRing(spot.box);
    return isClicked ? Outcome(Choose{}) : std::nullopt;
}

}  // namespace minesweeper
