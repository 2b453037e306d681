#pragma once

#include "app/coaching/hinter.hpp"
#include "app/screens/screen.hpp"

namespace minesweeper {

/// A screen with a board other than the one in play, which stays paused beneath it.
class StudyScreen : public Screen {
public:
    StudyScreen(Context& context, Grid grid)
        : Screen(context), board(context.room, context.settings, grid), hinter(context, board.viewport()) {}

    std::optional<Page> page() final { return pageFor(panel(), board.viewport().frame()); }
    BoardControls* controls() final { return &board; }
    /// Only drags the board, unless a screen has more use for it.
    void onPointer(PointerInput input) override { board.drag(input); }

protected:
    [[nodiscard]] virtual Panel panel() = 0;
    /// Puts `shown` into the view, under a header with a button to close.
    void describe(View& view, BoardView shown, TextKey kind, std::optional<GameTime> time = std::nullopt) const;

    BoardControls board;
    Hinter hinter;
};

}  // namespace minesweeper
