#pragma once

#include <string>

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

/// A button's colours, and the alignment of its label.
struct ButtonLook {
    Colour resting;
    Colour pointedAt;
    Colour ink;
    Colour behind;
    Align align = Align::Centre;
};

[[nodiscard]] ButtonLook buttonLookOf(const Theme& theme, Tone tone);
/// Returns the style of a button that blends into its background until the pointer is over it.
[[nodiscard]] ButtonLook flatLookOn(const Theme& theme, Colour behind);

/// Draws a button that fills `box`, and returns whether it was clicked.
bool pressButton(Brush& brush, Box box, const std::string& label, const ButtonLook& look);

[[nodiscard]] Outcome drawButton(Brush& brush, const ItemSpot& spot, const Button& button);
[[nodiscard]] Outcome drawCard(Brush& brush, const ItemSpot& spot, const Card& card);
[[nodiscard]] Outcome drawSegments(Brush& brush, const ItemSpot& spot, const Segments& segments);
/// Draws a section or a button in the menu's sidebar, whose colour is `behind`.
[[nodiscard]] Outcome drawSideEntry(Brush& brush, const ItemSpot& spot, const Item& item, Colour behind);

}  // namespace minesweeper
