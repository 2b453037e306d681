#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/board_view.hpp"

namespace minesweeper::app {

/// The cells that are open in `after` and were not in `before`, in reading order.
[[nodiscard]] std::vector<Cell> cellsOpened(const Position& before, const Position& after);

/// What has changed since `before`: flags that came or went, and the `opened` cells, of which many are summed up.
/// `state` is that of the status line. Empty if nothing has.
[[nodiscard]] std::vector<Message> changeSentences(const Position& before, const std::vector<Cell>& opened,
                                                   const view::BoardView& board, const std::string& state);

/// Why a reveal of `cell` opens nothing.
[[nodiscard]] Message idleRevealText(const view::BoardView& board, Cell cell);

}  // namespace minesweeper::app
