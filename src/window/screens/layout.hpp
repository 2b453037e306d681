#pragma once

#include "play/settings.hpp"
#include "view/viewport.hpp"
#include "window/widgets/box.hpp"

namespace minesweeper {

/// How the window is divided, in pixels.
struct WindowLayout {
    /// In units. The layout leaves room for a classic case whose dots are this large.
    static constexpr float largestCaseDot = 1.4F;

    Box window{};
    Box bar{};
    Box tools{};  ///< For fingers the bar's buttons stand here, along the edge that a thumb reaches.
    Box room{};
    Box footer{};
    Room metrics;
    float scale = 1;
    int rim = 0;  ///< How far the classic case reaches out beside and below the board.

    WindowLayout() = default;
    /// The cells follow `plainScale`, so that a larger interface does not make a board scroll that would fit.
    WindowLayout(SDL_Point size, float scale, float plainScale, const Settings& settings, bool isByTouch = false);

    /// How far down a panel may reach.
    [[nodiscard]] int floor() const { return footer.y + footer.h; }

private:
    void arrangeForTouch(int head);
};

/// The smallest window that shows all of a board of that many pixels, and the panel that comes up at its end. That goes
/// where it leaves the window within `desktop`, if it can.
[[nodiscard]] SDL_Point windowAround(SDL_Point board, SDL_Point desktop, float scale, const Settings& settings);

}  // namespace minesweeper
