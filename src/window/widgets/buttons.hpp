#pragma once

#include <string>

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

struct ButtonLook {
    Colour resting;
    Colour pointedAt;
    Colour ink;
    Colour behind;
    Align align = Align::Centre;
};

[[nodiscard]] ButtonLook buttonLookOf(const Theme& theme, Tone tone);
/// Shows only when it is pointed at.
[[nodiscard]] ButtonLook flatLookOn(const Theme& theme, Colour behind);

/// ImGui's button, filling `box`. Returns whether it was clicked.
bool pressButton(Brush& brush, Box box, const std::string& label, const ButtonLook& look);

[[nodiscard]] Outcome drawButton(Brush& brush, const ItemSpot& spot, const Button& button);
[[nodiscard]] Outcome drawCard(Brush& brush, const ItemSpot& spot, const Card& card);
[[nodiscard]] Outcome drawSegments(Brush& brush, const ItemSpot& spot, const Segments& segments);
/// A section or a button in the menu's column, which has the colour `behind`.
[[nodiscard]] Outcome drawSideEntry(Brush& brush, const ItemSpot& spot, const Item& item, Colour behind);

}  // namespace minesweeper
