#pragma once

#include <optional>

#include "view/view.hpp"
#include "window/screens/brush.hpp"

namespace minesweeper {

/// The game's name, mines left, New, the clock and the buttons. Under an overlay it fades and takes no click.
[[nodiscard]] std::optional<Action> drawTopBar(Brush& brush, Box bar, const Header& header, bool isFaded);

/// The keys that matter, or a notice.
void drawFooter(Brush& brush, Box footer, const View& view);

}  // namespace minesweeper
