#pragma once

#include <imgui.h>

#include "window/system/rect.hpp"

namespace minesweeper::window {

/// The smallest side of a touch target, in units: 44, and one more for the rounding of the scale.
inline constexpr double minTouchTarget = 45;

[[nodiscard]] constexpr ImVec2 toImVec(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
[[nodiscard]] constexpr ImVec2 cornerOf(Rect rect) { return toImVec(rect.x, rect.y); }
[[nodiscard]] constexpr ImVec2 farCornerOf(Rect rect) { return toImVec(rect.x + rect.w, rect.y + rect.h); }
/// Returns the size of `rect`, but never 0, which ImGui takes for "as large as needed".
[[nodiscard]] constexpr ImVec2 imSizeOf(Rect rect) { return toImVec(rect.w > 0 ? rect.w : 1, rect.h > 0 ? rect.h : 1); }

}  // namespace minesweeper::window
