#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "view/command.hpp"
#include "window/theme/theme.hpp"
#include "window/widgets/corner_textures.hpp"
#include "window/widgets/font_atlas.hpp"
#include "window/widgets/geometry.hpp"
#include "window/widgets/scoped_style.hpp"

namespace minesweeper::window {

enum class Align { Left, Centre, Right };

/// The visible part of a control, and what a plain click on it sends.
struct DrawnControl {
    Rect rect{};
    view::Command command;
};

/// Draws what ImGui's widgets lack: our text styles, line breaks that suit Chinese, and rounded corners that SDL's
/// software renderer draws quickly and cleanly. Text never goes through a format string.
class Painter {
public:
    Painter(FontAtlas& fontAtlas, CornerTextures& cornerTextures, const Theme& theme, float scale, bool isByTouch)
        : fontAtlas_(&fontAtlas),
          cornerTextures_(&cornerTextures),
          theme_(&theme),
          scale_(scale),
          isByTouch_(isByTouch) {}

    [[nodiscard]] const Theme& theme() const { return *theme_; }
    /// Converts units to pixels.
    [[nodiscard]] int px(double units) const;
    [[nodiscard]] static int windowHeight() { return static_cast<int>(ImGui::GetIO().DisplaySize.y); }
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    /// Converts the side of a control to pixels. In the touch layout it is at least large enough for a finger.
    [[nodiscard]] int controlPx(double units) const { return px(isByTouch_ ? std::max(units, minTouchTarget) : units); }
    /// Returns the font for `text`. Any text that ImGui draws must pass through here, or its glyphs are missing.
    [[nodiscard]] ImFont& font(TextStyle type, std::string_view text) const { return fontAtlas_->fontFor(type, text); }

    static void fill(Rect rect, Colour colour);
    void fillRounded(Rect rect, Colour colour, int radius) const;
    /// Rounds a widget that has just been drawn, by painting what is `background` it over its corners.
    void roundCorners(Rect rect, Colour background, int radius) const;
    void roundCorners(Rect rect) const { roundCorners(rect, theme_->panel, px(8)); }
    void outline(Rect rect, Colour colour, int radius, int thickness) const;
    /// Outlines the item that has the keyboard focus.
    void focusRing(Rect rect) const;
    /// Returns how far the focus ring extends beyond its item.
    [[nodiscard]] int focusRingMargin() const { return 2 * ringThickness(); }

    /// Draws one line, centred vertically. Text that is too long is cut short, and shown whole in a tooltip.
    void text(Rect rect, std::string_view text, TextStyle type, Colour colour, Align align = Align::Left);
    /// Draws wrapped text, centred vertically.
    void paragraph(Rect rect, std::string_view text, TextStyle type, Colour colour);
    /// Shows a tooltip at the pointer, if that is in `rect`.
    void tooltipOver(Rect rect, std::string_view text);
    /// Shows a tooltip above `point`.
    void tooltipAt(SDL_Point point, std::string_view text);

    [[nodiscard]] int widthOf(std::string_view text, TextStyle type) const;
    /// Returns the style for a label: the strong one, or the small one if that would be too wide.
    [[nodiscard]] TextStyle styleThatFits(std::string_view label, int width) const {
        return widthOf(label, TextStyle::Strong) <= width ? TextStyle::Strong : TextStyle::Small;
    }
    [[nodiscard]] int heightOf(std::string_view paragraph, TextStyle type, int width) const;
    [[nodiscard]] int lineHeight(TextStyle type) const { return px(type == TextStyle::Small ? 17 : 21); }

    /// Records a control that has been drawn in `rect`, unless it is scrolled out of sight.
    void noteControl(Rect rect, view::Command command);
    [[nodiscard]] std::vector<DrawnControl> takeControls() { return std::move(controls_); }

    /// The texts that were cut short, for tests to check.
    [[nodiscard]] const std::vector<std::string>& clipped() const { return clipped_; }
    /// Records `text` as cut short if it is wider than `width`, for text that ImGui draws itself.
    void checkFit(std::string_view text, TextStyle type, int width);

private:
    [[nodiscard]] int ringThickness() const { return std::max(1, px(2)); }
    [[nodiscard]] std::vector<std::string> linesOf(std::string_view paragraph, TextStyle type, int width) const;
    void paintCorners(Rect rect, RingShape ring, Colour colour) const;
    void write(Rect rect, std::string_view text, TextStyle type, Colour colour, Align align) const;

    FontAtlas* fontAtlas_;
    CornerTextures* cornerTextures_;
    const Theme* theme_;
    float scale_;
    bool isByTouch_;
    std::vector<std::string> clipped_;
    std::vector<DrawnControl> controls_;
};

/// Whether the pointer is in `rect`, and no other ImGui window covers it there.
[[nodiscard]] bool isHovered(Rect rect);

}  // namespace minesweeper::window
