#include "app/learn/course_screen.hpp"

namespace minesweeper {

void CourseScreen::onBack() {
    withdrawObjection();
    navigator().goBack();
    go(Menu{MenuSection::Learn});
}

Item CourseScreen::buttonAfter(const Lesson& lesson) {
    if (const Lesson* const next = lessonAfter(lesson))
        return mainButton(tr("lesson.next"_text), goingTo(LessonOf{next}));
    return mainButton(tr("lesson.to_course"_text), [this] { onBack(); });
}

void CourseScreen::offerTools(View& view, TextKey help) const {
    std::vector<ToolButton>& buttons = view.header.buttons;
    buttons.insert(buttons.begin(), {tr(help), Action::Hint});
    if (has(Ability::Touch)) buttons.insert(buttons.begin(), {"⚑", Action::FlagMode, board.isInFlagMode()});
}

}  // namespace minesweeper
