#pragma once

#include "dealing/rules.hpp"

namespace minesweeper {

// EVF and RMV number the ways to play alike.

/// Our nearest rules. Refuses a mode in which clicks act differently.
[[nodiscard]] Rules rulesOfMode(int mode);
[[nodiscard]] int modeOf(Rules rules);

}  // namespace minesweeper
