#pragma once

#include <functional>

namespace minesweeper::window {

/// Runs `program`, and makes its output visible on Windows, where it has no console: at the end, what was not
/// redirected goes to the console that started it, or else into a message box.
[[nodiscard]] int withOutputRelayed(const std::function<int()>& program);

}  // namespace minesweeper::window
