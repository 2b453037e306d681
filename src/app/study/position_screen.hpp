#pragma once

#include "app/study/study_screen.hpp"
#include "play/game_in_play.hpp"
#include "play/odds_overlay.hpp"

namespace minesweeper {

/// A pasted or opened position. It has no mines to play against, but it has odds and hints.
class PositionScreen : public StudyScreen {
public:
    /// The position must be a possible one.
    PositionScreen(Stage& stage, const BoardControls& controls, Jobs& jobs, GameInPlay& inPlay, Position position);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override { (void)board.moveFor(input, position_); }

private:
    Panel panel() override;

    Position position_;
    OddsOverlay odds_;
};

}  // namespace minesweeper
