#pragma once

#include <optional>

#include "view/view.hpp"
#include "window/widgets/brush.hpp"

namespace minesweeper {

/// The game's name, mines left, New, the clock and the buttons. Under an overlay it fades and takes no click.
[[nodiscard]] std::optional<Action> drawTopBar(Brush& brush, Box bar, const Header& header, bool isFaded);

/// As many of the keys that matter as fit.
void drawFooter(Brush& brush, Box footer, const std::string& keys);
/// Over all else, from the bottom of `footer` upwards.
void drawNotices(Brush& brush, Box footer, const std::vector<Text>& notices);

/// The header's buttons, where they are apart from the top bar. Draws nothing in an empty box.
[[nodiscard]] std::optional<Action> drawToolBar(Brush& brush, Box box, const Header& header);

}  // namespace minesweeper
