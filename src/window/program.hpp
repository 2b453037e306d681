#pragma once

namespace minesweeper::window {

/// Reads the flags and plays. In a browser it returns after the first frame, and the page drives the game from there.
[[nodiscard]] int runWindowProgram(int argc, char** argv);

}  // namespace minesweeper::window
