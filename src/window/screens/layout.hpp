#pragma once

#include "settings/settings.hpp"
#include "view/viewport.hpp"
#include "window/widgets/geometry.hpp"

namespace minesweeper::window {

/// How the window is divided, in pixels.
struct WindowLayout {
    /// The largest size of a dot of the classic border, in units. The layout leaves room for that.
    static constexpr float largestBorderDot = 1.4F;

    Rect window{};
    Rect bar{};
    Rect tools{};  ///< The touch layout's buttons, along the edge that a thumb reaches.
    Rect room{};
    Rect footer{};
    view::Room metrics;
    float scale = 1;
    int borderWidth = 0;  ///< How far the classic border reaches out beside and below the board.

    WindowLayout() = default;
    /// Divides a window of `size` pixels. Cell sizes ignore the player's interface size, so that a larger interface
    /// does not make a board scroll that would fit.
    WindowLayout(SDL_Point size, float scale, float baseScale, const settings::Settings& settings,
                 bool isByTouch = false);

private:
    void arrangeForTouch(int head);
};

/// Returns the smallest window size that shows a board of `board` pixels and its result panel. The panel goes on a side
/// where the window still fits `desktop`, if there is one.
[[nodiscard]] SDL_Point windowAround(SDL_Point board, SDL_Point desktop, float scale,
                                     const settings::Settings& settings);

}  // namespace minesweeper::window
