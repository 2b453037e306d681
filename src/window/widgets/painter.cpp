#include "window/widgets/painter.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "wording/wrap.hpp"

namespace minesweeper::window {

int Painter::px(double units) const { return static_cast<int>(std::lround(units * scale_)); }

void Painter::fill(Rect rect, Colour colour) {
    if (rect.w > 0 && rect.h > 0)
        ImGui::GetWindowDrawList()->AddRectFilled(cornerOf(rect), farCornerOf(rect), toImColour(colour));
}

void Painter::fillRounded(Rect rect, Colour colour, int radius) const {
    if (std::min(rect.w, rect.h) < 2 * radius) radius = 0;
    fill(inset(rect, 0, radius), colour);
    fill({rect.x + radius, rect.y, rect.w - 2 * radius, radius}, colour);
    fill({rect.x + radius, rect.y + rect.h - radius, rect.w - 2 * radius, radius}, colour);
    paintCorners(rect, {radius, -radius, radius}, colour);
}

void Painter::roundCorners(Rect rect, Colour background, int radius) const {
    paintCorners(rect, {radius, radius, 2 * radius}, background);
}

void Painter::outline(Rect rect, Colour colour, int radius, int thickness) const {
    fill({rect.x + radius, rect.y, rect.w - 2 * radius, thickness}, colour);
    fill({rect.x + radius, rect.y + rect.h - thickness, rect.w - 2 * radius, thickness}, colour);
    fill({rect.x, rect.y + radius, thickness, rect.h - 2 * radius}, colour);
    fill({rect.x + rect.w - thickness, rect.y + radius, thickness, rect.h - 2 * radius}, colour);
    paintCorners(rect, {radius, radius - thickness, radius}, colour);
}

void Painter::focusRing(Rect rect) const {
    // Targets for a finger stand close together, and the next one would cover a wider ring.
    const int margin = isByTouch_ ? ringThickness() : focusRingMargin();
    outline(inset(rect, -margin, -margin), theme_->accentText, px(8) + margin, ringThickness());
}

// ImGui rounds with fans of triangles, which in software are several times slower than copies, and ragged.
void Painter::paintCorners(Rect rect, RingShape ring, Colour colour) const {
    const int radius = ring.radius;
    if (radius <= 0 || std::min(rect.w, rect.h) < 2 * radius) return;
    SDL_Texture* const texture = cornerTextures_->textureOf(ring);
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            const Rect corner{rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius), radius, radius};
            const ImVec2 quarter{static_cast<float>(right) / 2, static_cast<float>(low) / 2};
            ImGui::GetWindowDrawList()->AddImage(texture, cornerOf(corner), farCornerOf(corner), quarter,
                                                 {quarter.x + 0.5F, quarter.y + 0.5F}, toImColour(colour));
        }
    }
}

void Painter::text(Rect rect, std::string_view text, TextStyle type, Colour colour, Align align) {
    const std::string shown =
        wording::truncateToWidth(text, rect.w, [&](std::string_view part) { return widthOf(part, type); });
    write(rect, shown, type, colour, align);
    if (shown == text) return;
    clipped_.emplace_back(text);
    tooltipOver(rect, text);
}

void Painter::write(Rect rect, std::string_view text, TextStyle type, Colour colour, Align align) const {
    if (text.empty()) return;
    if (align != Align::Left) {
        const int spare = rect.w - widthOf(text, type);
        rect.x += align == Align::Centre ? spare / 2 : spare;
    }
    const ImFont& face = font(type, text);
    const int top = rect.y + (rect.h - static_cast<int>(face.FontSize)) / 2;
    ImGui::GetWindowDrawList()->AddText(&face, face.FontSize, toImVec(rect.x, top), toImColour(colour), text.data(),
                                        text.data() + text.size());
}

void Painter::paragraph(Rect rect, std::string_view text, TextStyle type, Colour colour) {
    const std::vector<std::string> lines = linesOf(text, type, rect.w);
    const int height = static_cast<int>(lines.size()) * lineHeight(type);
    if (height > rect.h) clipped_.emplace_back(text);
    rect = centredStrip(rect, height);
    for (const std::string& line : lines) write(cutTop(rect, lineHeight(type)), line, type, colour, Align::Left);
}

void Painter::tooltipOver(Rect rect, std::string_view text) {
    const ImVec2 pointer = ImGui::GetMousePos();
    if (!text.empty() && isHovered(rect)) tooltipAt({static_cast<int>(pointer.x), static_cast<int>(pointer.y)}, text);
}

void Painter::tooltipAt(SDL_Point point, std::string_view text) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const int padding = px(8);
    const int width = std::min({widthOf(text, TextStyle::Small), px(380), static_cast<int>(display.x) - 2 * padding});
    Rect rect{0, 0, width + 2 * padding, heightOf(text, TextStyle::Small, width) + 2 * padding};
    rect.x = std::max(0, std::min(point.x - rect.w / 2, static_cast<int>(display.x) - rect.w));
    rect.y = point.y - px(12) - rect.h;
    if (rect.y < 0) rect.y = point.y + px(24);

    ScopedStyle style;
    style.colour(ImGuiCol_PopupBg, {0, 0, 0, 0});
    ImGui::SetNextWindowPos(cornerOf(rect));
    ImGui::SetNextWindowSize(imSizeOf(rect));
    if (!ImGui::BeginTooltip()) return;
    fillRounded(rect, theme_->text, px(8));
    paragraph(inset(rect, padding, padding), text, TextStyle::Small, theme_->panel);
    ImGui::EndTooltip();
}

int Painter::widthOf(std::string_view text, TextStyle type) const {
    if (text.empty()) return 0;
    const ImFont& face = font(type, text);
    return static_cast<int>(face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x);
}

int Painter::heightOf(std::string_view paragraph, TextStyle type, int width) const {
    return static_cast<int>(linesOf(paragraph, type, width).size()) * lineHeight(type);
}

void Painter::noteControl(Rect rect, view::Command command) {
    const auto top = static_cast<int>(ImGui::GetWindowDrawList()->GetClipRectMin().y);
    const auto bottom = static_cast<int>(ImGui::GetWindowDrawList()->GetClipRectMax().y);
    const Rect inSight{rect.x, top, rect.w, bottom - top};
    Rect visible{};
    if (SDL_IntersectRect(&rect, &inSight, &visible) == SDL_TRUE) controls_.push_back({visible, std::move(command)});
}

void Painter::checkFit(std::string_view text, TextStyle type, int width) {
    if (!text.empty() && widthOf(text, type) > width) clipped_.emplace_back(text);
}

std::vector<std::string> Painter::linesOf(std::string_view paragraph, TextStyle type, int width) const {
    return wording::wrapText(paragraph, width, [&](std::string_view part) { return widthOf(part, type); });
}

bool isHovered(Rect rect) {
    return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(cornerOf(rect), farCornerOf(rect));
}

}  // namespace minesweeper::window
