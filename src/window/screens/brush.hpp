#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "window/look/theme.hpp"
#include "window/screens/typefaces.hpp"

namespace minesweeper {

/// In pixels.
using Box = SDL_Rect;

[[nodiscard]] constexpr Box inset(Box box, int across, int down) {
    return {box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down};
}

/// Cuts a part off one side of `box`, which keeps the rest.
Box cutLeft(Box& box, int width);
Box cutRight(Box& box, int width);
Box cutTop(Box& box, int height);

enum class Align { Left, Centre, Right };

/// How the pointer stands to a part of the screen.
struct Touch {
    bool isOver = false;
    bool isHeld = false;
    bool isClicked = false;
};

/// Draws with ImGui in whole pixels and upright rectangles, which stay sharp and which SDL's software renderer is quick
/// at. Text goes to the draw list as it is, and never through a format string.
class Brush {
public:
    Brush(Typefaces& typefaces, const Theme& theme, float scale)
        : theme(theme), typefaces_(&typefaces), scale_(scale) {}

    const Theme& theme;
    /// Texts that did not fit their place, for tests to find.
    std::vector<std::string> clipped;

    [[nodiscard]] int px(double units) const;

    void fill(Box box, Colour colour) const;
    /// The colour must be opaque.
    void fillRounded(Box box, Colour colour, int radius) const;
    void line(SDL_Point from, SDL_Point to, Colour colour) const;

    /// One line, in the middle of the box's height; cut short if need be.
    void text(Box box, std::string_view text, Type type, Colour colour, Align align = Align::Left);
    void paragraph(Box box, std::string_view text, Type type, Colour colour);
    [[nodiscard]] std::string cutToFit(std::string_view text, Type type, int width) const;
    [[nodiscard]] int widthOf(std::string_view text, Type type) const;
    [[nodiscard]] int heightOf(std::string_view paragraph, Type type, int width) const;

    /// Makes `box` an ImGui button. One that `repeats` goes on clicking while it is held.
    [[nodiscard]] Touch touch(Box box, bool repeats = false) const;
    /// A rounded button with its label. Gives whether it was clicked.
    bool button(Box box, std::string_view label, Tone tone);
    /// The ring round the item that the keys act on.
    void focusRing(Box box) const;

private:
    [[nodiscard]] std::vector<std::string> linesOf(std::string_view paragraph, Type type, int width) const;
    [[nodiscard]] int lineHeight(Type type) const { return px(type == Type::Small ? 17 : 21); }

    Typefaces* typefaces_;
    float scale_;
};

}  // namespace minesweeper
