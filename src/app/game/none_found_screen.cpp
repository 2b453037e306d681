#include "app/game/none_found_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

Message noneFoundSentence(const play::GameSetup& asked) {
    const Message size = wording::boardSizeText(asked.difficulty);
    if (asked.bbbv) return makeMessage("none_found.bbbv"_text, size, wording::rangeText(*asked.bbbv));
    if (asked.grade == dealing::Grade::Evil) return makeMessage("none_found.evil"_text, size);
    if (asked.grade) return makeMessage("none_found.grade"_text, size, named(dealing::gradeNames, *asked.grade).label);
    return makeMessage("none_found.about"_text, size);
}

std::optional<view::Page> NoneFoundScreen::page() {
    return view::Page{.title = tr("none_found.title"_text),
                      .rows = {{view::Text{tr(noneFoundSentence(asked_))}}},
                      .foot = {choices()}};
}

view::Row NoneFoundScreen::choices() {
    const Difficulty size = asked_.difficulty;
    if (asked_.bbbv) return {view::mainButton(tr("none_found.any_bbbv"_text), startingNew(size)), backButton()};

    const auto playRandom = [this, size] {
        settings_->rules = dealing::Rules::Random;
        games().startNew(size);
    };
    const auto playAnyGrade = [this, size] {
        settings_->grade.reset();
        games().startNew(size);
    };
    const Difficulty fewer{size.grid, std::max(1, std::min(size.mines * 3 / 4, size.grid.cellCount() / 4))};
    view::Row row{view::Button{tr("none_found.random"_text), playRandom}, backButton()};
    if (asked_.grade) {
        row.insert(row.begin(), view::mainButton(tr("menu.any_grade"_text), playAnyGrade));
    } else if (fewer != size) {
        row.insert(row.begin(), view::mainButton(tr("none_found.fewer"_text, fewer.mines), startingNew(fewer)));
    }
    return row;
}

}  // namespace minesweeper::app
