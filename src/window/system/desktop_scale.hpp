#pragma once

namespace minesweeper {

/// Where windows are measured in pixels, how much larger the desktop wants things drawn on one of SDL's displays.
[[nodiscard]] float desktopScale(int display);

}  // namespace minesweeper
