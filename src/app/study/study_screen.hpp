#pragma once

#include "app/screen/screen.hpp"
#include "play/board_controls.hpp"
#include "play/hint_presenter.hpp"
#include "view/board_event.hpp"
#include "view/view.hpp"

namespace minesweeper::app {

/// A screen with a board other than the one in play, which stays paused beneath it.
class StudyScreen : public Screen {
public:
    StudyScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs)
        : Screen(context), board(controls), hints(jobs, board.viewport(), context.translator.markStyle()) {}

    std::optional<view::Page> page() override { return view::pageFor(panel(), board.viewport().frame()); }
    play::BoardControls* controls() final { return &board; }
    /// Only drags the board, unless a screen has more use for it.
    void onPointer(view::PointerInput input) override { board.drag(input); }

protected:
    [[nodiscard]] virtual view::Panel panel() = 0;
    /// Puts `shown` into the view, under a header with a button to close.
    void describe(view::View& view, view::BoardView shown, TextKey kind,
                  std::optional<replay::GameTime> time = std::nullopt) const;

    play::BoardControls board;
    play::HintPresenter hints;
};

/// Has the last move of a game that cannot be lost heard and seen.
void announceLastMove(const Game& game, view::BoardEvent& event);

}  // namespace minesweeper::app
