#include "window/widgets/brush.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "wording/wrap.hpp"

namespace minesweeper {

int Brush::px(double units) const { return static_cast<int>(std::lround(units * scale_)); }

void Brush::fill(Box box, Colour colour) {
    if (box.w > 0 && box.h > 0)
        ImGui::GetWindowDrawList()->AddRectFilled(cornerOf(box), farCornerOf(box), packed(colour));
}

void Brush::fillRounded(Box box, Colour colour, int radius) const {
    if (std::min(box.w, box.h) < 2 * radius) radius = 0;
    fill(inset(box, 0, radius), colour);
    fill({box.x + radius, box.y, box.w - 2 * radius, radius}, colour);
    fill({box.x + radius, box.y + box.h - radius, box.w - 2 * radius, radius}, colour);
    paintCorners(box, {radius, -radius, radius}, colour);
}

void Brush::roundOff(Box box, Colour behind, int radius) const {
    paintCorners(box, {radius, radius, 2 * radius}, behind);
}

void Brush::outline(Box box, Colour colour, int radius, int thickness) const {
    fill({box.x + radius, box.y, box.w - 2 * radius, thickness}, colour);
    fill({box.x + radius, box.y + box.h - thickness, box.w - 2 * radius, thickness}, colour);
    fill({box.x, box.y + radius, thickness, box.h - 2 * radius}, colour);
    fill({box.x + box.w - thickness, box.y + radius, thickness, box.h - 2 * radius}, colour);
    paintCorners(box, {radius, radius - thickness, radius}, colour);
}

void Brush::focusRing(Box box) const {
    outline(inset(box, -ringReach(), -ringReach()), theme_->accentText, px(8) + ringReach(), ringThickness());
}

// ImGui rounds with fans of triangles, which in software are several times slower than copies, and ragged.
void Brush::paintCorners(Box box, RingShape ring, Colour colour) const {
    const int radius = ring.radius;
    if (radius <= 0 || std::min(box.w, box.h) < 2 * radius) return;
    SDL_Texture* const texture = rings_->textureOf(ring);
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            const Box corner{box.x + right * (box.w - radius), box.y + low * (box.h - radius), radius, radius};
            const ImVec2 quarter{static_cast<float>(right) / 2, static_cast<float>(low) / 2};
            ImGui::GetWindowDrawList()->AddImage(texture, cornerOf(corner), farCornerOf(corner), quarter,
                                                 {quarter.x + 0.5F, quarter.y + 0.5F}, packed(colour));
        }
    }
}

void Brush::text(Box box, std::string_view text, Type type, Colour colour, Align align) {
    const std::string shown = shortened(text, box.w, [&](std::string_view part) { return widthOf(part, type); });
    write(box, shown, type, colour, align);
    if (shown == text) return;
    clipped_.emplace_back(text);
    tooltipOver(box, text);
}

void Brush::write(Box box, std::string_view text, Type type, Colour colour, Align align) const {
    if (text.empty()) return;
    if (align != Align::Left) {
        const int spare = box.w - widthOf(text, type);
        box.x += align == Align::Centre ? spare / 2 : spare;
    }
    const ImFont& face = font(type, text);
    const int top = box.y + (box.h - static_cast<int>(face.FontSize)) / 2;
    ImGui::GetWindowDrawList()->AddText(&face, face.FontSize, vectorOf(box.x, top), packed(colour), text.data(),
                                        text.data() + text.size());
}

void Brush::paragraph(Box box, std::string_view text, Type type, Colour colour) {
    const std::vector<std::string> lines = linesOf(text, type, box.w);
    const int height = static_cast<int>(lines.size()) * lineHeight(type);
    if (height > box.h) clipped_.emplace_back(text);
    box = middleBand(box, height);
    for (const std::string& line : lines) write(cutTop(box, lineHeight(type)), line, type, colour, Align::Left);
}

void Brush::tooltipOver(Box box, std::string_view text) {
    const ImVec2 pointer = ImGui::GetMousePos();
    if (!text.empty() && isPointedAt(box)) tooltipAt({static_cast<int>(pointer.x), static_cast<int>(pointer.y)}, text);
}

void Brush::tooltipAt(SDL_Point point, std::string_view text) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const int padding = px(8);
    const int width = std::min({widthOf(text, Type::Small), px(380), static_cast<int>(display.x) - 2 * padding});
    Box box{0, 0, width + 2 * padding, heightOf(text, Type::Small, width) + 2 * padding};
    box.x = std::max(0, std::min(point.x - box.w / 2, static_cast<int>(display.x) - box.w));
    box.y = point.y - px(12) - box.h;
    if (box.y < 0) box.y = point.y + px(24);

    Styled style;
    style.colour(ImGuiCol_PopupBg, {0, 0, 0, 0});
    ImGui::SetNextWindowPos(cornerOf(box));
    ImGui::SetNextWindowSize(extentOf(box));
    if (!ImGui::BeginTooltip()) return;
    fillRounded(box, theme_->text, px(8));
    paragraph(inset(box, padding, padding), text, Type::Small, theme_->panel);
    ImGui::EndTooltip();
}

int Brush::widthOf(std::string_view text, Type type) const {
    if (text.empty()) return 0;
    const ImFont& face = font(type, text);
    return static_cast<int>(face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x);
}

int Brush::heightOf(std::string_view paragraph, Type type, int width) const {
    return static_cast<int>(linesOf(paragraph, type, width).size()) * lineHeight(type);
}

void Brush::checkFit(std::string_view text, Type type, int width) {
    if (!text.empty() && widthOf(text, type) > width) clipped_.emplace_back(text);
}

std::vector<std::string> Brush::linesOf(std::string_view paragraph, Type type, int width) const {
    return wrapped(paragraph, width, [&](std::string_view part) { return widthOf(part, type); });
}

bool isPointedAt(Box box) {
    return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(cornerOf(box), farCornerOf(box));
}

}  // namespace minesweeper
