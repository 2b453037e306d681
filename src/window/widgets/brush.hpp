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

/// Adds what ImGui's widgets lack: our types of text, line breaks that suit Chinese, and rounded corners that SDL's
/// software renderer draws quickly and cleanly. Text never goes through a format string.
class Brush {
public:
    Brush(Typefaces& typefaces, Rings& rings, const Theme& theme, float scale, bool isByTouch)
        : typefaces_(&typefaces), rings_(&rings), theme_(&theme), scale_(scale), isByTouch_(isByTouch) {}

    [[nodiscard]] const Theme& theme() const { return *theme_; }
    [[nodiscard]] int px(double units) const;
    [[nodiscard]] bool isByTouch() const { return isByTouch_; }
    /// The same for the side of something to press, which a finger needs larger.
    [[nodiscard]] int target(double units) const { return px(isByTouch_ ? std::max(units, fingerUnits) : units); }
    /// Any text that ImGui is to draw must have been through here, or its glyphs are missing.
    [[nodiscard]] ImFont& font(Type type, std::string_view text) const { return typefaces_->fontFor(type, text); }

    static void fill(Box box, Colour colour);
    void fillRounded(Box box, Colour colour, int radius) const;
    /// Rounds a widget that has just been drawn, by painting what is `behind` it over its corners.
    void roundOff(Box box, Colour behind, int radius) const;
    void roundOff(Box box) const { roundOff(box, theme_->panel, px(8)); }
    void outline(Box box, Colour colour, int radius, int thickness) const;
    /// Round the item that the keys act on.
    void focusRing(Box box) const;
    /// How far that reaches out of its box.
    [[nodiscard]] int ringReach() const { return 2 * ringThickness(); }

    /// One line, in the middle of the box's height. What is too long is cut short, and whole in its tooltip.
    void text(Box box, std::string_view text, Type type, Colour colour, Align align = Align::Left);
    void paragraph(Box box, std::string_view text, Type type, Colour colour);
    /// At the pointer, if that rests in `box`.
    void tooltipOver(Box box, std::string_view text);
    /// Above `point`.
    void tooltipAt(SDL_Point point, std::string_view text);

    [[nodiscard]] int widthOf(std::string_view text, Type type) const;
    [[nodiscard]] int heightOf(std::string_view paragraph, Type type, int width) const;
    [[nodiscard]] int lineHeight(Type type) const { return px(type == Type::Small ? 17 : 21); }

    /// Texts that did not fit their place, for tests to find.
    [[nodiscard]] const std::vector<std::string>& clipped() const { return clipped_; }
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

/// Whether the pointer is in `box`, and nothing lies over that.
[[nodiscard]] bool isPointedAt(Box box);

}  // namespace minesweeper
