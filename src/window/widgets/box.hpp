#pragma once

#include <SDL.h>
#include <imgui.h>

namespace minesweeper {

/// The least side of what a finger presses: 44, and what the rounding of the scale can take off.
inline constexpr double fingerUnits = 45;

/// In pixels.
using Box = SDL_Rect;

[[nodiscard]] constexpr Box inset(Box box, int across, int down) {
    return {box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down};
}

/// A band of that height through the middle of `box`.
[[nodiscard]] constexpr Box middleBand(Box box, int height) {
    return {box.x, box.y + (box.h - height) / 2, box.w, height};
}

// Each of these cuts a part off one side of `box`, which keeps the rest.

constexpr Box cutLeft(Box& box, int width) {
    box = {box.x + width, box.y, box.w - width, box.h};
    return {box.x - width, box.y, width, box.h};
}

constexpr Box cutRight(Box& box, int width) {
    box.w -= width;
    return {box.x + box.w, box.y, width, box.h};
}

constexpr Box cutTop(Box& box, int height) {
    box = {box.x, box.y + height, box.w, box.h - height};
    return {box.x, box.y - height, box.w, height};
}

constexpr Box cutBottom(Box& box, int height) {
    box.h -= height;
    return {box.x, box.y + box.h, box.w, height};
}

[[nodiscard]] constexpr ImVec2 vectorOf(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
[[nodiscard]] constexpr ImVec2 cornerOf(Box box) { return vectorOf(box.x, box.y); }
[[nodiscard]] constexpr ImVec2 farCornerOf(Box box) { return vectorOf(box.x + box.w, box.y + box.h); }
/// Never 0, which ImGui takes for "as large as needed".
[[nodiscard]] constexpr ImVec2 extentOf(Box box) { return vectorOf(box.w > 0 ? box.w : 1, box.h > 0 ? box.h : 1); }

}  // namespace minesweeper
