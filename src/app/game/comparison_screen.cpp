#include "app/game/comparison_screen.hpp"

namespace minesweeper {

std::optional<Page> ComparisonScreen::page() {
    const auto watch = [this](int index) {
        go(ReplayOf{ours_, Origin::Known, compareSplits(result_.ours, result_.theirs).at(index).from});
    };
    Chart chart = raceChart(translator().words(), result_);
    Ranking stretches = stretchRanking(translator().words(), result_);
    chart.onOpen = watch;
    stretches.onOpen = watch;
    return Page{.title = tr("race.against"_text, rivalName(result_.rival)),
                .width = Page::Width::Wide,
                .rows = {{Text{tr(raceSentence(result_))}}, {chart}, {stretches}},
                .foot = {{backButton()}}};
}

}  // namespace minesweeper
