#pragma once

#include "app/context.hpp"

namespace minesweeper {

/// The header's words for any game on show; the buttons are left to its screen.
[[nodiscard]] Header headerFor(const Wording& words, const Game& game, Rules rules, GameTime time);

}  // namespace minesweeper
