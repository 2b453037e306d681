#pragma once

#include <imgui.h>

#include "window/theme/theme.hpp"

namespace minesweeper::window {

/// Converts a colour to ImGui's format.
[[nodiscard]] constexpr ImU32 toImColour(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }

/// Changes ImGui's style for as long as it lives.
class ScopedStyle {
public:
    ScopedStyle() = default;
    ~ScopedStyle() {
        ImGui::PopStyleColor(colours_);
        ImGui::PopStyleVar(sizes_);
        for (int font = 0; font < fonts_; ++font) ImGui::PopFont();
    }
    ScopedStyle(const ScopedStyle&) = delete;
    ScopedStyle& operator=(const ScopedStyle&) = delete;

    void colour(ImGuiCol part, Colour colour) {
        ImGui::PushStyleColor(part, toImColour(colour));
        ++colours_;
    }
    void size(ImGuiStyleVar part, ImVec2 size) {
        ImGui::PushStyleVar(part, size);
        ++sizes_;
    }
    void font(ImFont& font) {
        ImGui::PushFont(&font);
        ++fonts_;
    }
    /// Makes framed widgets in the present font this high, and indents their text.
    void frame(int height, int indent) {
        size(ImGuiStyleVar_FramePadding,
             {static_cast<float>(indent), (static_cast<float>(height) - ImGui::GetFontSize()) / 2});
    }

private:
    int colours_ = 0;
    int sizes_ = 0;
    int fonts_ = 0;
};

/// Gives all of ImGui's widgets the theme's colours and the window's scale.
void applyTheme(const Theme& theme, float scale);

}  // namespace minesweeper::window
