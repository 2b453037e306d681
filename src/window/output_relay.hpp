#pragma once

#include <functional>

namespace minesweeper {

/// Runs the program, and sees that what it prints is seen, though on Windows it has no console of its own: output that
/// is not redirected goes, at the end, to the console that it was started from, or else into a message box.
[[nodiscard]] int withOutputRelayed(const std::function<int()>& program);

}  // namespace minesweeper
