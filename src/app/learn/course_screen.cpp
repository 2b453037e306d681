#include "app/learn/course_screen.hpp"

namespace minesweeper::app {

void CourseScreen::onBack() {
    withdrawObjection();
    navigator().goBack();
    if (!navigator().isPlayUp()) go(Menu{MenuSection::Learn});  // From a lost game it leads back there.
}

view::Item CourseScreen::buttonAfter(const coach::Lesson& lesson) {
    if (const coach::Lesson* const next = coach::lessonAfter(lesson))
        return view::mainButton(tr("lesson.next"_text), goingTo(LessonOf{next}));
    return view::mainButton(tr("lesson.to_puzzles"_text), [this] {
        navigator().goBack();
        go(Menu{MenuSection::Puzzles});
    });
}

void CourseScreen::offerTools(view::View& view, TextKey help) const {
    std::vector<view::ToolButton>& buttons = view.header.buttons;
    buttons.insert(buttons.begin(), {tr(help), view::Action::Hint});
    if (has(view::Ability::Pictures)) buttons.insert(buttons.begin(), {"✎", view::Action::Pencil, board.pencil().isOn});
    if (has(view::Ability::Touch)) buttons.insert(buttons.begin(), {"⚑", view::Action::FlagMode, board.isInFlagMode()});
}

}  // namespace minesweeper::app
