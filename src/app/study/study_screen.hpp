#pragma once

#include "app/screen/screen.hpp"
#include "play/board_controls.hpp"
#include "play/hint_presenter.hpp"
#include "view/view.hpp"

namespace minesweeper {

/// A screen with a board other than the one in play, which stays paused beneath it.
class StudyScreen : public Screen {
public:
    StudyScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs)
        : Screen(context), board(controls), hints(jobs, board.viewport(), context.translator.markStyle()) {}

    std::optional<Page> page() override { return pageFor(panel(), board.viewport().frame()); }
    BoardControls* controls() final { return &board; }
    /// Only drags the board, unless a screen has more use for it.
    void onPointer(PointerInput input) override { board.drag(input); }

protected:
    [[nodiscard]] virtual Panel panel() = 0;
    /// Puts `shown` into the view, under a header with a button to close.
    void describe(View& view, BoardView shown, TextKey kind, std::optional<GameTime> time = std::nullopt) const;

    BoardControls board;
    HintPresenter hints;
};

}  // namespace minesweeper
