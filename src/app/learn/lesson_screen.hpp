#pragma once

#include <optional>

#include "app/learn/course_screen.hpp"
#include "coach/course/lesson_run.hpp"

namespace minesweeper::app {

/// The steps of one lesson, which are read or played on a small board.
class LessonScreen : public CourseScreen {
public:
    LessonScreen(const ScreenContext& context, const play::BoardControls& controls, jobs::Jobs& jobs,
                 settings::Settings& settings, view::BoardEvent& boardEvent, coach::LessonRun run);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(view::View& view) const override;
    bool onAction(view::Action action) override;
    void onPointer(view::PointerInput input) override { tryMove(board.moveFor(input, position())); }
    [[nodiscard]] bool takesMoves() const override { return run_.step().task != coach::Task::Read; }

private:
    view::Panel panel() override;
    [[nodiscard]] view::Panel lastPanel(view::Panel panel);
    /// The keys and clicks for the step's task.
    [[nodiscard]] Message howToPlay() const;
    [[nodiscard]] view::Item previousButton();
    [[nodiscard]] const Position& position() const { return run_.game().position(); }
    void tryMove(std::optional<Move> move);
    void giveHint();
    void goOn();

    settings::Settings* settings_;
    view::BoardEvent* boardEvent_;
    coach::LessonRun run_;
};

}  // namespace minesweeper::app
