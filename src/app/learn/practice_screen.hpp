#pragma once

#include <optional>

#include "app/learn/course_screen.hpp"
#include "app/learn/next_drill.hpp"

namespace minesweeper {

/// One drill, in free practice or as a lesson's question. A reveal or a flag answers it.
class PracticeScreen : public CourseScreen {
public:
    PracticeScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Store& store,
                   BoardEvent& boardEvent, Mastery& mastery, ReadyDrill drill, std::optional<DrillOfLesson> inLesson);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override;
    [[nodiscard]] bool takesMoves() const override { return !answer_; }

protected:
    Panel panel() override;
    [[nodiscard]] virtual Item nextButton();
    virtual void noteAnswer(Answer /*answer*/) {}

private:
    [[nodiscard]] Panel questionPanel() const;
    [[nodiscard]] Panel verdictPanel() const;
    [[nodiscard]] TextKey verdictSentence() const;
    [[nodiscard]] bool hasPassedLesson() const { return inLesson_ && inLesson_->rightSoFar >= answersToMaster; }
    void tryMove(std::optional<Move> move);
    void conclude(Answer answer);
    void showSolution();

    Store* store_;
    BoardEvent* boardEvent_;
    Mastery* mastery_;
    ReadyDrill ready_;
    std::optional<DrillOfLesson> inLesson_;
    HintStep task_;
    Position marked_;  ///< With the flags that the player sets while thinking.
    std::optional<Answer> answer_;
    std::optional<Move> played_;  ///< Empty if the player asked to be shown.
};

}  // namespace minesweeper
