#pragma once

#include <string>

#include "window/widgets/painter.hpp"
#include "window/widgets/widget_context.hpp"

namespace minesweeper::window {

/// A button's colours, and the alignment of its label.
struct ButtonStyle {
    Colour resting;
    Colour hovered;
    Colour textColour;
    Colour background;
    Align align = Align::Centre;
    TextStyle type = TextStyle::Strong;
};

[[nodiscard]] ButtonStyle buttonStyleOf(const Theme& theme, view::Tone tone);
/// Returns the style of a button that blends into its background until the pointer is over it.
[[nodiscard]] ButtonStyle flatStyleOn(const Theme& theme, Colour background);

/// Draws a button that fills `rect`, and returns whether it was clicked.
bool drawButtonIn(Painter& painter, Rect rect, const std::string& label, const ButtonStyle& buttonStyle);

[[nodiscard]] WidgetResult drawButton(Painter& painter, const WidgetContext& context, const view::Button& button);
[[nodiscard]] WidgetResult drawSegments(Painter& painter, const WidgetContext& context, const view::Segments& segments);
/// Draws a section or a button of the menu's side, whose colour is `background`. In a bar its label is centred.
[[nodiscard]] WidgetResult drawSideEntry(Painter& painter, const WidgetContext& context, const view::Item& item,
                                         Colour background, Align align = Align::Left);

}  // namespace minesweeper::window
