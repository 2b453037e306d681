#pragma once

#include <optional>

#include "app/learn/practice_screen.hpp"
#include "app/learn/sprint.hpp"
#include "play/clock.hpp"

namespace minesweeper {

/// One moment of a sprint: a drill with a clock, and the time that the player took in the game.
class SprintScreen : public PracticeScreen {
public:
    SprintScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Store& store,
                 BoardEvent& boardEvent, Mastery& mastery, Sprint sprint);

    void describeBoard(View& view) const override;
    void onBack() override;
    [[nodiscard]] std::optional<Instant> nextWake() const override { return clock_.nextTick(1s, now()); }

private:
    Panel panel() override;
    [[nodiscard]] Item nextButton() override;
    void noteAnswer(Answer answer) override;
    [[nodiscard]] Message totalSentence() const;

    Sprint sprint_;
    Clock clock_;
};

}  // namespace minesweeper
