#pragma once

#include <string>

namespace minesweeper::window {

class WindowGame;

/// Describes as JSON the state of the game and the board's place in pixels, for the browser tests.
[[nodiscard]] std::string describeScreen(WindowGame& game);

}  // namespace minesweeper::window
