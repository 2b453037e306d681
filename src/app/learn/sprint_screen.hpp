#pragma once

#include <optional>

#include "app/learn/practice_screen.hpp"
#include "app/learn/sprint.hpp"
#include "play/clock.hpp"

namespace minesweeper::app {

/// One moment of a sprint: a drill with a clock, and the time that the player took in the game.
class SprintScreen : public PracticeScreen {
public:
    SprintScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                 store::Store& store, view::BoardEvent& boardEvent, coach::Mastery& mastery, Sprint sprint);

    void describeBoard(view::View& view) const override;
    void onBack() override;
    [[nodiscard]] std::optional<view::Instant> nextWake() const override { return clock_.nextTick(1s, now()); }

private:
    view::Panel panel() override;
    [[nodiscard]] view::Item nextButton() override;
    void noteAnswer(coach::Answer answer) override;
    [[nodiscard]] Message totalSentence() const;

    Sprint sprint_;
    play::Clock clock_;
};

}  // namespace minesweeper::app
