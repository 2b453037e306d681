#pragma once

#include "replay/log.hpp"
#include "view/view.hpp"
#include "wording/wording.hpp"

namespace minesweeper {

/// The header's words for the board on show; the buttons are left to its screen.
[[nodiscard]] Header headerFor(const Wording& words, const BoardView& board, const Message& kind,
                               std::optional<GameTime> time);

}  // namespace minesweeper
