#pragma once

#include <optional>

#include "app/learn/course_screen.hpp"
#include "coach/course/lesson_run.hpp"

namespace minesweeper {

/// The steps of one lesson, which are read or played on a small board.
class LessonScreen : public CourseScreen {
public:
    LessonScreen(const ScreenContext& context, const BoardControls& controls, Jobs& jobs, Settings& settings,
                 BoardEvent& boardEvent, LessonRun run);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override { tryMove(board.moveFor(input, position())); }
    [[nodiscard]] bool takesMoves() const override { return run_.step().task != Task::Read; }

private:
    Panel panel() override;
    [[nodiscard]] Panel lastPanel(Panel panel);
    /// The keys and clicks for the step's task.
    [[nodiscard]] Message howToPlay() const;
    [[nodiscard]] Item previousButton();
    [[nodiscard]] const Position& position() const { return run_.game().position(); }
    void tryMove(std::optional<Move> move);
    void announceLastMove();
    void giveHint();
    void goOn();

    Settings* settings_;
    BoardEvent* boardEvent_;
    LessonRun run_;
};

}  // namespace minesweeper
