#pragma once

#include <optional>

#include "app/learn/course_screen.hpp"
#include "app/learn/next_drill.hpp"

namespace minesweeper::app {

/// One drill, in free practice or as a lesson's question. A reveal or a flag answers it.
class PracticeScreen : public CourseScreen {
public:
    PracticeScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                   store::Store& store, view::BoardEvent& boardEvent, coach::Mastery& mastery, ReadyDrill drill,
                   const NextDrill& sitting);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onAction(view::Action action) override;
    void onPointer(view::PointerInput input) override;
    [[nodiscard]] bool takesMoves() const override { return !answer_; }

protected:
    view::Panel panel() override;
    [[nodiscard]] virtual view::Item nextButton();
    virtual void noteAnswer(coach::Answer /*answer*/) {}

private:
    [[nodiscard]] view::Panel questionPanel() const;
    [[nodiscard]] view::Panel verdictPanel() const;
    [[nodiscard]] Message verdictSentence() const;
    [[nodiscard]] bool hasPassedLesson() const { return inLesson_ && inLesson_->rightSoFar >= coach::answersToMaster; }
    void tryMove(std::optional<Move> move);
    void conclude(coach::Answer answer);
    void showSolution();

    store::Store* store_;
    view::BoardEvent* boardEvent_;
    coach::Mastery* mastery_;
    ReadyDrill ready_;
    std::optional<DrillOfLesson> inLesson_;
    PracticeScore score_;
    wording::HintStep task_;
    Position marked_;  ///< With the flags that the player sets while thinking.
    std::optional<coach::Answer> answer_;
    std::optional<Move> played_;  ///< Empty if the player asked to be shown.
};

}  // namespace minesweeper::app
