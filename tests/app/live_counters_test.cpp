#include <gmock/gmock.h>

#include "engine/bbbv.hpp"
#include "support/player.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

void switchCountersOn(Player& player) {
    player.app().overrideSettings([](Settings& settings) { settings.liveCounters = true; });
    player.wait(0s);
}

std::vector<std::string> countersOf(const Player& player) {
    std::vector<std::string> values;
    for (const Counter& counter : player.view().header.counters) values.push_back(counter.value);
    return values;
}

TEST(LiveCounters, AgreeWithAFullCountAfterEveryMoveAndUndo) {
    Player player(launchAt(beginner, Seed{3}));
    EXPECT_THAT(countersOf(player), testing::IsEmpty());
    switchCountersOn(player);
    EXPECT_THAT(countersOf(player), testing::ElementsAre("-", "-"));
    player.press("k");
    const Layout layout = *player.game().layout();
    double seconds = 0;
    const auto check = [&] {
        const double speed = Pace(player.game().position()).bbbv() / seconds;
        const double estimate = seconds / (player.game().openCount() / 71.0);
        EXPECT_THAT(countersOf(player),
                    testing::ElementsAre(inEnglish(decimalText(speed)), inEnglish(decimalText(estimate, 1))));
    };
    for (const Cell cell : layout.grid()) {
        if (layout.isMine(cell) || !player.game().position().isCovered(cell)) continue;
        player.wait(2s);
        seconds += 2;
        player.click(cell);
        check();
        if (player.game().isOver()) break;
        player.send(KeyPress{keyFor('z'), Modifier::Control});
        check();
        player.click(cell);
    }
    EXPECT_EQ(player.state(), "won");
    EXPECT_EQ(Pace(player.game().position()).bbbv(), metricsOf(layout).bbbv);
}

TEST(LiveCounters, AreTheSameOnTwoBoardsThatLookTheSame) {
    // The 1 borders an opening on the first board only, and the boards differ in 3BV.
    std::set<std::vector<std::string>> readings;
    for (const char* const row : {"*......*", "*..*...."}) {
        Player player(launchOn({row}));
        switchCountersOn(player);
        player.click({1, 0});
        player.wait(2s);
        readings.insert(countersOf(player));
    }
    EXPECT_THAT(readings, testing::ElementsAre(testing::ElementsAre("0.50", "12.0")));
}

}  // namespace
}  // namespace minesweeper
