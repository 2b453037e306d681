#pragma once

#include "replay/log.hpp"
#include "view/view.hpp"
#include "wording/wording.hpp"

namespace minesweeper::view {

/// The header's words for the board on show; the buttons are left to its screen.
[[nodiscard]] Header headerFor(const wording::Wording& words, const BoardView& board, const Message& kind,
                               std::optional<replay::GameTime> time);

}  // namespace minesweeper::view
