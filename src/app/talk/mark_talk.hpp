#pragma once

#include <vector>

#include "engine/message.hpp"
#include "view/board_view.hpp"

namespace minesweeper::app {

/// Says where the marks lie that a hint, a lesson or the pencil has put on the board: a sentence for each kind.
[[nodiscard]] std::vector<Message> markSentences(std::span<const wording::Highlight> marks);

/// Says which mark a cell has, if any.
[[nodiscard]] std::optional<Message> markSentence(const view::BoardView& board, Cell cell);

}  // namespace minesweeper::app
