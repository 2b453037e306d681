#pragma once

#include "view/board_view.hpp"

namespace minesweeper::app {

// Sentences on what the board shows.

/// Such as "2" or "covered", for a list.
[[nodiscard]] Message wordFor(const view::BoardView& board, Cell cell);
/// "(3,4) is a 2."
[[nodiscard]] Message cellSentence(const view::BoardView& board, Cell cell);
/// What a number still needs. Nothing for any other cell.
[[nodiscard]] std::optional<Message> needSentence(const Position& position, Cell cell);

/// A number, what it needs, and the undecided cells around it.
[[nodiscard]] Message workText(const view::BoardView& board, Cell cell);
/// A cell and all its neighbours.
[[nodiscard]] Message neighbourhoodText(const view::BoardView& board, Cell cell);

/// From its start, with alike cells in a run told once.
[[nodiscard]] Message rowText(const view::BoardView& board, int row);
[[nodiscard]] Message columnText(const view::BoardView& board, int column);

}  // namespace minesweeper::app
