#pragma once

#include <optional>

#include "view/view.hpp"
#include "window/widgets/painter.hpp"

namespace minesweeper::window {

/// Draws the game's name, the mines left, the clock and the buttons, and returns the action of a clicked one. While
/// `isFaded`, as under an overlay, it takes no clicks.
[[nodiscard]] std::optional<view::Action> drawTopBar(Painter& painter, Rect bar, const view::Header& header,
                                                     bool isFaded);

/// Draws as many of the key hints as fit.
void drawFooter(Painter& painter, Rect footer, const std::string& keys);

/// Draws the header's buttons in a bar of their own, as the touch layout has them. Draws nothing if `rect` is empty.
[[nodiscard]] std::optional<view::Action> drawToolBar(Painter& painter, Rect rect, const view::Header& header);

}  // namespace minesweeper::window
