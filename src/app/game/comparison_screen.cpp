#include "app/game/comparison_screen.hpp"

namespace minesweeper::app {

std::optional<view::Page> ComparisonScreen::page() {
    const auto watch = [this](int index) {
        go(ReplayOf{ours_, replay::Origin::Known, replay::compareSplits(result_.ours, result_.theirs).at(index).from});
    };
    view::Chart chart = raceChart(translator().words(), result_);
    view::Ranking stretches = stretchRanking(translator().words(), result_);
    chart.onOpen = watch;
    stretches.onOpen = watch;
    return view::Page{.title = tr("race.against"_text, rivalName(result_.rival)),
                      .width = view::Page::Width::Wide,
                      .rows = {{view::Text{tr(raceSentence(result_))}}, {chart}, {stretches}},
                      .foot = {{backButton()}}};
}

}  // namespace minesweeper::app
