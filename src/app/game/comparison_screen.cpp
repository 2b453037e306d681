#include "app/game/comparison_screen.hpp"

namespace minesweeper {

std::optional<Page> ComparisonScreen::page() {
    const auto watch = [this](int index) {
        go(ReplayOf{ours_, Origin::Known, stretchesOf(result_.ours, result_.theirs).at(index).from});
    };
    Chart chart = raceChart(voice().words(), result_);
    Ranking stretches = stretchRanking(voice().words(), result_);
    chart.onOpen = watch;
    stretches.onOpen = watch;
    return Page{.title = tr("race.against"_text, rivalName(result_.rival)),
                .width = Page::Width::Wide,
                .rows = {{Text{tr(raceSentence(result_))}}, {chart}, {stretches}},
                .foot = {{backButton()}}};
}

}  // namespace minesweeper
