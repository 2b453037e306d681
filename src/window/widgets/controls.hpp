#pragma once

#include <string>

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

/// Draws `label` at the left of `box`, and returns the rest for its control, which needs `least` pixels.
[[nodiscard]] Box besideLabel(Brush& brush, Box box, const std::string& label, int least);

/// Measures the closed list without its label. A very long option does not count in full.
[[nodiscard]] int widthOfOptions(const Brush& brush, const PickList& list);

/// Draws a drop-down list. The page decides whether it is open, so that keys work as they do in the console.
[[nodiscard]] Outcome drawPickList(Brush& brush, const ItemSpot& spot, const PickList& list);
[[nodiscard]] Outcome drawSwitch(Brush& brush, const ItemSpot& spot, const Switch& toggle);
[[nodiscard]] Outcome drawSlider(Brush& brush, const ItemSpot& spot, const Slider& slider);
void drawProgressBar(Brush& brush, Box box, const ProgressBar& bar);

}  // namespace minesweeper
