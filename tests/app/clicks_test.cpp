#include <gmock/gmock.h>

#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

TEST(Clicks, AWinShowsTheFewestThePerfectGameAndWhereTheRestWent) {
    Player player(launchOn({"...", ".*.", "..."}));
    player.win();
    player.choose("Figures");
    EXPECT_THAT(player.words(), HasSubstr("Finding the fewest clicks"));
    player.app().finishJobs();
    EXPECT_THAT(player.words(), HasSubstr("8 clicks; the fewest is 5."));

    player.choose("Watch the perfect game");
    EXPECT_THAT(player.words(), HasSubstr("knows where the mines are"));
    player.wait(10s);
    EXPECT_EQ(player.state(), "won");
    EXPECT_THAT(player.words(), HasSubstr("Clicks|5|"));
    player.press("\x1B");

    player.choose("Where your clicks went");
    EXPECT_THAT(player.words(), HasSubstr("made the difference"));
    player.press("d");
    EXPECT_THAT(player.view().page->title, HasSubstr("+1 click · 1 of "));
    EXPECT_THAT(player.words(), HasSubstr("Better: "));
    EXPECT_FALSE(player.view().board.highlights.empty());
}

TEST(Clicks, ProgressChartsEfficiencyAndHasTheBestTimeForEachBbbv) {
    Player player(launchAt(beginner));
    std::set<int> bbbvs;
    for (int game = 0; game < 4; ++game) {
        player.press("k");
        player.win();
        bbbvs.insert(player.app().inPlay().session().row().summary->metrics.bbbv);
        player.press("\r");
    }
    player.press("\x1B");
    player.choose("Progress");
    EXPECT_THAT(player.words(), HasSubstr("Best efficiency"));
    player.choose("Efficiency");
    EXPECT_THAT(player.words(), HasSubstr("Efficiency of each win"));
    player.choose("Best by 3BV");
    EXPECT_EQ(player.view().page->rows.front().front().as<Table>()->rowCount, bbbvs.size());
    player.choose("Watch");
    EXPECT_EQ(metricsOf(*player.game().layout()).bbbv, *bbbvs.begin());
}

}  // namespace
}  // namespace minesweeper
