#pragma once

#include "app/context.hpp"
#include "app/view/view.hpp"

namespace minesweeper {

/// The screen that is up, over the nearest board.
[[nodiscard]] View composeView(Context& context);

}  // namespace minesweeper
