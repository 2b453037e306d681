#pragma once

#include <gtest/gtest.h>

#include "app/app.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// How many random events to send: the variable RANDOM_EVENTS, or a short run.
inline int randomEventCount(int shortRun) {
    return std::stoi(environmentVariable("RANDOM_EVENTS").value_or(std::to_string(shortRun)));
}

/// What holds of any view, whatever has been pressed.
inline void checkInvariants(const View& view) {
    const BoardView& board = view.board;
    const Grid grid = board.position->grid();
    ASSERT_EQ(board.frame.grid, grid);
    ASSERT_TRUE(!board.cursor || grid.contains(*board.cursor));
    ASSERT_TRUE(!board.odds || board.odds->grid() == grid);
    for (const Highlight& mark : board.highlights) ASSERT_TRUE(grid.contains(mark.cell));
    ASSERT_TRUE(view.title.ends_with(view.header.state));
    ASSERT_TRUE(board.isHidden || view.header.state != "paused");
    if (view.page && view.page->focus) ASSERT_TRUE(view.page->at(*view.page->focus)->takesFocus());
    if (board.game == nullptr || grid.cellCount() > 2000) return;

    const Game& game = *board.game;
    ASSERT_EQ(game.flagCount(), std::ranges::count(game.position().tiles(), Tile::Flag));
    ASSERT_EQ(game.openCount(), std::ranges::count_if(game.position().tiles(), isOpen));
    for (const Cell cell : grid) {
        const std::optional<int> clue = game.position().clueAt(cell);
        ASSERT_TRUE(!clue || *clue == game.layout()->numberAt(cell));
    }
    for (const Highlight& mark : board.highlights) {
        ASSERT_FALSE(mark.kind == HighlightKind::Safe && game.layout()->isMine(mark.cell));
    }
}

}  // namespace minesweeper
