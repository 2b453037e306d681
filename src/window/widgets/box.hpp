#pragma once

#include <imgui.h>

#include "window/system/rect.hpp"

namespace minesweeper {

/// The smallest side of a touch target, in units: 44, and one more for the rounding of the scale.
inline constexpr double fingerUnits = 45;

[[nodiscard]] constexpr ImVec2 vectorOf(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
[[nodiscard]] constexpr ImVec2 cornerOf(Box box) { return vectorOf(box.x, box.y); }
[[nodiscard]] constexpr ImVec2 farCornerOf(Box box) { return vectorOf(box.x + box.w, box.y + box.h); }
/// Returns the size of `box`, but never 0, which ImGui takes for "as large as needed".
[[nodiscard]] constexpr ImVec2 extentOf(Box box) { return vectorOf(box.w > 0 ? box.w : 1, box.h > 0 ? box.h : 1); }

}  // namespace minesweeper
