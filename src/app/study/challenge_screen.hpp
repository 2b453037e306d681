#pragma once

#include "app/study/study_screen.hpp"

namespace minesweeper::app {

/// A challenge before its start: the time to beat, beside a board that is all covered.
class ChallengeScreen : public StudyScreen {
public:
    ChallengeScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                    replay::Recording ghost, bool isOwn);

    void describeBoard(view::View& view) const override;

private:
    view::Panel panel() override;

    replay::Recording ghost_;
    Position covered_;
    bool isWon_;
    bool isOwn_;
};

}  // namespace minesweeper::app
