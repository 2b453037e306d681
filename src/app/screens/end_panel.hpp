#pragma once

#include "app/context.hpp"
#include "app/screens/panel.hpp"

namespace minesweeper {

/// The result of the game in play, which has ended.
[[nodiscard]] Panel endPanel(Context& context);

}  // namespace minesweeper
