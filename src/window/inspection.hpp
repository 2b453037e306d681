#pragma once

#include <string>

#include "window/window_game.hpp"

namespace minesweeper {

/// What is on the screen and where, in pixels, as JSON. A canvas tells a program that drives the browser nothing.
[[nodiscard]] std::string describeScreen(WindowGame& game);

}  // namespace minesweeper
