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
};

[[nodiscard]] ButtonStyle buttonStyleOf(const Theme& theme, view::Tone tone);
/// Returns the style of a button that blends into its background until the pointer is over it.
[[nodiscard]] ButtonStyle flatStyleOn(const Theme& theme, Colour background);

/// Draws a button that fills `rect`, and returns whether it was clicked.
bool drawButtonIn(Painter& painter, Rect rect, const std::string& label, const ButtonStyle& buttonStyle);

[[nodiscard]] WidgetResult drawButton(Painter& painter, const WidgetContext& context, const view::Button& button);
[[nodiscard]] WidgetResult drawCard(Painter& painter, const WidgetContext& context, const view::Card& card);
[[nodiscard]] WidgetResult drawSegments(Painter& painter, const WidgetContext& context, const view::Segments& segments);
/// Draws a section or a button in the menu's sidebar, whose colour is `background`.
[[nodiscard]] WidgetResult drawSideEntry(Painter& painter, const WidgetContext& context, const view::Item& item,
                                         Colour background);

}  // namespace minesweeper::window
