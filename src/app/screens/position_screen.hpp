#pragma once

#include "app/coaching/odds_overlay.hpp"
#include "app/screens/study_screen.hpp"

namespace minesweeper {

/// A pasted or opened position. It has no mines to play against, but it has odds and hints.
class PositionScreen : public StudyScreen {
public:
    /// The position must be a possible one.
    PositionScreen(Context& context, Position position);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override { (void)board.take(input, position_); }

private:
    Panel panel() override;

    Position position_;
    OddsOverlay odds_;
};

}  // namespace minesweeper
