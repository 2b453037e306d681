#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "window/look/theme.hpp"
#include "window/widgets/box.hpp"
#include "window/widgets/rings.hpp"
#include "window/widgets/styled.hpp"
#include "window/widgets/typefaces.hpp"

namespace minesweeper {

enum class Align { Left, Centre, Right };

/// Draws what ImGui's widgets lack: our text styles, line breaks that suit Chinese, and rounded corners that SDL's
/// software renderer draws quickly and cleanly. Text never goes through a format string.
class Brush {
public:
    Brush(Typefaces& typefaces, Rings& rings, const Theme& theme, float scale, bool isByTouch)
        : typefaces_(&typefaces), rings_(&rings), theme_(&theme), scale_(scale), isByTouch_(isByTouch) {}

    [[nodiscard]] const Theme& theme() const { return *theme_; }
    /// Converts units to pixels.
    [[nodiscard]] int px(double units) const;
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    /// Converts the side of a control to pixels. In the touch layout it is at least large enough for a finger.
    [[nodiscard]] int target(double units) const { return px(isByTouch_ ? std::max(units, fingerUnits) : units); }
    /// Returns the font for `text`. Any text that ImGui draws must pass through here, or its glyphs are missing.
    [[nodiscard]] ImFont& font(Type type, std::string_view text) const { return typefaces_->fontFor(type, text); }

    static void fill(Box box, Colour colour);
    void fillRounded(Box box, Colour colour, int radius) const;
    /// Rounds a widget that has just been drawn, by painting what is `behind` it over its corners.
    void roundOff(Box box, Colour behind, int radius) const;
    void roundOff(Box box) const { roundOff(box, theme_->panel, px(8)); }
    void outline(Box box, Colour colour, int radius, int thickness) const;
    /// Outlines the item that has the keyboard focus.
    void focusRing(Box box) const;
    /// Returns how far the focus ring extends beyond its item.
    [[nodiscard]] int ringReach() const { return 2 * ringThickness(); }

    /// Draws one line, centred vertically. Text that is too long is cut short, and shown whole in a tooltip.
    void text(Box box, std::string_view text, Type type, Colour colour, Align align = Align::Left);
    /// Draws wrapped text, centred vertically.
    void paragraph(Box box, std::string_view text, Type type, Colour colour);
    /// Shows a tooltip at the pointer, if that is in `box`.
    void tooltipOver(Box box, std::string_view text);
    /// Shows a tooltip above `point`.
    void tooltipAt(SDL_Point point, std::string_view text);

    [[nodiscard]] int widthOf(std::string_view text, Type type) const;
    [[nodiscard]] int heightOf(std::string_view paragraph, Type type, int width) const;
    [[nodiscard]] int lineHeight(Type type) const { return px(type == Type::Small ? 17 : 21); }

    /// The texts that were cut short, for tests to check.
    [[nodiscard]] const std::vector<std::string>& clipped() const { return clipped_; }
    /// Records `text` as cut short if it is wider than `width`, for text that ImGui draws itself.
    void checkFit(std::string_view text, Type type, int width);

private:
    [[nodiscard]] int ringThickness() const { return std::max(1, px(2)); }
    [[nodiscard]] std::vector<std::string> linesOf(std::string_view paragraph, Type type, int width) const;
    void paintCorners(Box box, RingShape ring, Colour colour) const;
    void write(Box box, std::string_view text, Type type, Colour colour, Align align) const;

    Typefaces* typefaces_;
    Rings* rings_;
    const Theme* theme_;
    float scale_;
    bool isByTouch_;
    std::vector<std::string> clipped_;
};

/// Whether the pointer is in `box`, and no other ImGui window covers it there.
[[nodiscard]] bool isPointedAt(Box box);

}  // namespace minesweeper
