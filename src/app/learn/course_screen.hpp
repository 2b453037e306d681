#pragma once

#include "app/study/study_screen.hpp"
#include "coach/course/course.hpp"

namespace minesweeper::app {

/// What lessons and drills share: a board that takes answers, and the way on through the course.
class CourseScreen : public StudyScreen {
public:
    using StudyScreen::StudyScreen;
    /// Opens the Learn section afresh, so that it shows what has been missed here.
    void onBack() override;
    [[nodiscard]] bool takesPencil() const override { return takesMoves(); }

protected:
    /// The bright button after `lesson`.
    [[nodiscard]] view::Item buttonAfter(const coach::Lesson& lesson);
    /// Adds the header's buttons for a board that takes moves.
    void offerTools(view::View& view, TextKey help) const;
    /// Says why a move was not taken, in place of the last such notice.
    void objectToMove(Message why) const { tell({std::move(why), view::Tone::Accent, 6s, view::Topic::MoveFeedback}); }
    void withdrawObjection() const { notices().withdraw(view::Topic::MoveFeedback); }
};

}  // namespace minesweeper::app
