#pragma once

#include <string>

#include "window/widgets/brush.hpp"
#include "window/widgets/item_spot.hpp"

namespace minesweeper {

/// Draws `label` at the left of `box`, and gives the rest for its control, which needs `least` pixels.
[[nodiscard]] Box besideLabel(Brush& brush, Box box, const std::string& label, int least);

/// What the closed list needs, without its label. A very long option does not count in full.
[[nodiscard]] int widthOfOptions(const Brush& brush, const PickList& list);

/// ImGui's combo. Whether it is open is the page's to say, so that keys open and close it as they do in the console.
[[nodiscard]] Outcome drawPickList(Brush& brush, const ItemSpot& spot, const PickList& list);
[[nodiscard]] Outcome drawSwitch(Brush& brush, const ItemSpot& spot, const Switch& toggle);
[[nodiscard]] Outcome drawSlider(Brush& brush, const ItemSpot& spot, const Slider& slider);
void drawProgressBar(Brush& brush, Box box, const ProgressBar& bar);

}  // namespace minesweeper
