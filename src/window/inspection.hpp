#pragma once

#include <string>

namespace minesweeper::window {

class WindowGame;

/// Describes as JSON what is on the screen and where, in pixels. Browser tests need it, as they cannot read a canvas.
[[nodiscard]] std::string describeScreen(WindowGame& game);

}  // namespace minesweeper::window
