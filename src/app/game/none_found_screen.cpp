#include "app/game/none_found_screen.hpp"

#include "wording/phrases.hpp"

namespace minesweeper {

std::optional<Page> NoneFoundScreen::page() {
    if (bbbv_) return pageForRange(*bbbv_);
    const Difficulty fewer{asked_.grid, std::max(1, std::min(asked_.mines * 3 / 4, asked_.grid.cellCount() / 4))};
    const auto playRandom = [this] {
        settings_->rules = Rules::Random;
        stage().go(NewGame{asked_});
    };
    Message about = say("none_found.about"_text, sizeOf(asked_));
    Row choices{Button{tr("none_found.random"_text), playRandom}, backButton()};
    if (const std::optional<Grade> grade = settings_->grade) {
        const auto playAnyGrade = [this] {
            settings_->grade.reset();
            stage().go(NewGame{asked_});
        };
        choices.insert(choices.begin(), mainButton(tr("menu.any_grade"_text), playAnyGrade));
        about = say("none_found.grade"_text, sizeOf(asked_), named(gradeNames, *grade).label);
    } else if (fewer != asked_) {
        choices.insert(choices.begin(), mainButton(tr("none_found.fewer"_text, fewer.mines),
                                                   [this, fewer] { stage().go(NewGame{fewer}); }));
    }
    return Page{.title = tr("none_found.title"_text), .rows = {{Text{tr(about)}}}, .foot = {choices}};
}

Page NoneFoundScreen::pageForRange(BbbvRange range) {
    return {.title = tr("none_found.title"_text),
            .rows = {{Text{tr("none_found.bbbv"_text, sizeOf(asked_), rangeText(range))}}},
            .foot = {{mainButton(tr("none_found.any_bbbv"_text), goingTo(NewGame{asked_})), backButton()}}};
}

}  // namespace minesweeper
