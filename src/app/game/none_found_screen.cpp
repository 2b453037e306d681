#include "app/game/none_found_screen.hpp"

#include "app/commands/game_starter.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {

Message noneFoundSentence(const GameSetup& asked) {
    const Message size = boardSizeText(asked.difficulty);
    if (asked.bbbv) return makeMessage("none_found.bbbv"_text, size, rangeText(*asked.bbbv));
    if (asked.grade) return makeMessage("none_found.grade"_text, size, named(gradeNames, *asked.grade).label);
    return makeMessage("none_found.about"_text, size);
}

std::optional<Page> NoneFoundScreen::page() {
    return Page{
        .title = tr("none_found.title"_text), .rows = {{Text{tr(noneFoundSentence(asked_))}}}, .foot = {choices()}};
}

Row NoneFoundScreen::choices() {
    const Difficulty size = asked_.difficulty;
    if (asked_.bbbv) return {mainButton(tr("none_found.any_bbbv"_text), startingNew(size)), backButton()};

    const auto playRandom = [this, size] {
        settings_->rules = Rules::Random;
        games().startNew(size);
    };
    const auto playAnyGrade = [this, size] {
        settings_->grade.reset();
        games().startNew(size);
    };
    const Difficulty fewer{size.grid, std::max(1, std::min(size.mines * 3 / 4, size.grid.cellCount() / 4))};
    Row row{Button{tr("none_found.random"_text), playRandom}, backButton()};
    if (asked_.grade) {
        row.insert(row.begin(), mainButton(tr("menu.any_grade"_text), playAnyGrade));
    } else if (fewer != size) {
        row.insert(row.begin(), mainButton(tr("none_found.fewer"_text, fewer.mines), startingNew(fewer)));
    }
    return row;
}

}  // namespace minesweeper
