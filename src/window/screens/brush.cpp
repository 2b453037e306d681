#include "window/screens/brush.hpp"

#include <cfloat>
#include <cmath>

#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }
ImVec2 vectorOf(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

Box cutLeft(Box& box, int width) {
    box = {box.x + width, box.y, box.w - width, box.h};
    return {box.x - width, box.y, width, box.h};
}

Box cutRight(Box& box, int width) {
    box.w -= width;
    return {box.x + box.w, box.y, width, box.h};
}

Box cutTop(Box& box, int height) {
    box = {box.x, box.y + height, box.w, box.h - height};
    return {box.x, box.y - height, box.w, height};
}

int Brush::px(double units) const { return static_cast<int>(std::lround(units * scale_)); }

void Brush::fill(Box box, Colour colour) const {
    if (box.w <= 0 || box.h <= 0) return;
    ImGui::GetWindowDrawList()->AddRectFilled(vectorOf(box.x, box.y), vectorOf(box.x + box.w, box.y + box.h),
                                              packed(colour));
}

void Brush::fillRounded(Box box, Colour colour, int radius) const {
    if (radius <= 0 || std::min(box.w, box.h) < 2 * radius) return fill(box, colour);
    fill(inset(box, 0, radius), colour);
    fill({box.x + radius, box.y, box.w - 2 * radius, radius}, colour);
    fill({box.x + radius, box.y + box.h - radius, box.w - 2 * radius, radius}, colour);

    const auto [first, last] = typefaces_->disc(radius);
    const ImVec2 centre{(first.x + last.x) / 2, (first.y + last.y) / 2};
    for (const bool isRight : {false, true}) {
        for (const bool isLow : {false, true}) {
            const int x = isRight ? box.x + box.w - radius : box.x;
            const int y = isLow ? box.y + box.h - radius : box.y;
            ImGui::GetWindowDrawList()->AddImage(
                ImGui::GetIO().Fonts->TexID, vectorOf(x, y), vectorOf(x + radius, y + radius),
                {isRight ? centre.x : first.x, isLow ? centre.y : first.y},
                {isRight ? last.x : centre.x, isLow ? last.y : centre.y}, packed(colour));
        }
    }
}

// Made of short upright pieces, because SDL's software triangles have ragged edges.
void Brush::line(SDL_Point from, SDL_Point to, Colour colour) const {
    const int thickness = std::max(1, px(2));
    const int steps = std::max(1, std::abs(to.x - from.x));
    for (int step = 0; step < steps; ++step) {
        const auto [top, bottom] =
            std::minmax({from.y + (to.y - from.y) * step / steps, from.y + (to.y - from.y) * (step + 1) / steps});
        fill({from.x + (to.x - from.x) * step / steps - thickness / 2, top - thickness / 2, thickness,
              bottom - top + thickness},
             colour);
    }
}

void Brush::text(Box box, std::string_view text, Type type, Colour colour, Align align) {
    const std::string shown = cutToFit(text, type, box.w);
    if (shown != text) clipped.emplace_back(text);
    const ImFont& font = typefaces_->fontFor(type, shown);
    const int spare = box.w - widthOf(shown, type);
    const int x = box.x + (align == Align::Left ? 0 : align == Align::Centre ? spare / 2 : spare);
    const int y = box.y + (box.h - static_cast<int>(font.FontSize) - 1) / 2;
    ImGui::GetWindowDrawList()->AddText(&font, font.FontSize, vectorOf(x, y), packed(colour), shown.data(),
                                        shown.data() + shown.size());
}

void Brush::paragraph(Box box, std::string_view text, Type type, Colour colour) {
    const std::vector<std::string> lines = linesOf(text, type, box.w);
    const int height = static_cast<int>(lines.size()) * lineHeight(type);
    if (height > box.h) clipped.emplace_back(text);
    cutTop(box, (box.h - height) / 2);
    for (const std::string& line : lines) this->text(cutTop(box, lineHeight(type)), line, type, colour);
}

std::string Brush::cutToFit(std::string_view text, Type type, int width) const {
    return shortened(text, width, [&](std::string_view part) { return widthOf(part, type); });
}

int Brush::widthOf(std::string_view text, Type type) const {
    if (text.empty()) return 0;
    const ImFont& font = typefaces_->fontFor(type, text);
    return static_cast<int>(font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x);
}

int Brush::heightOf(std::string_view paragraph, Type type, int width) const {
    return static_cast<int>(linesOf(paragraph, type, width).size()) * lineHeight(type);
}

std::vector<std::string> Brush::linesOf(std::string_view paragraph, Type type, int width) const {
    return wrapped(paragraph, width, [&](std::string_view part) { return widthOf(part, type); });
}

// A button is known by its place, so a press on one page cannot be released as a click on another part of the next.
Touch Brush::touch(Box box, bool repeats) const {
    if (box.w <= 0 || box.h <= 0) return {};
    ImGui::PushID(box.x * 10'007 + box.y);
    ImGui::PushButtonRepeat(repeats);
    ImGui::SetCursorScreenPos(vectorOf(box.x, box.y));
    const bool isClicked = ImGui::InvisibleButton("", vectorOf(box.w, box.h));
    ImGui::PopButtonRepeat();
    ImGui::PopID();
    return {ImGui::IsItemHovered(), ImGui::IsItemActive(), isClicked};
}

bool Brush::button(Box box, std::string_view label, Tone tone) {
    const Touch pointer = touch(box);
    const bool isAccent = tone == Tone::Accent;
    const Colour resting = isAccent ? theme.accent : theme.button;
    const Colour lit = isAccent ? mixed(theme.accent, {255, 255, 255, 255}, 0.25) : theme.hover;
    fillRounded(box, pointer.isOver && !pointer.isHeld ? lit : resting, px(8));
    const Type type = widthOf(label, Type::Strong) <= box.w - px(8) ? Type::Strong : Type::Small;
    text(inset(box, px(4), 0), label, type, isAccent ? theme.onAccent : theme.inkOf(tone), Align::Centre);
    return pointer.isClicked;
}

void Brush::focusRing(Box box) const {
    const int gap = std::max(1, px(1.5));
    const int reach = gap + std::max(1, px(2));
    fillRounded(inset(box, -reach, -reach), theme.accentText, px(8) + reach);
    fillRounded(inset(box, -gap, -gap), theme.panel, px(8) + gap);
}

}  // namespace minesweeper
