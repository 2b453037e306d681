#include <gmock/gmock.h>

#include "store/tables/settings.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(StartScreen, ComesOnlyOnTheFirstLaunchAndEnterPlaysEasy) {
    Player player;
    EXPECT_THAT(player.words(), HasSubstr("Open every cell"));
    player.press("\r");
    EXPECT_EQ(player.view().title, "Minesweeper — Easy 10×10 — 10 left");
    player.press(
        "\x1B"
        "6");
    player.start();
    EXPECT_FALSE(player.view().page);
    EXPECT_EQ(player.view().title, "Minesweeper — Expert 30×16 — 99 left");
}

TEST(Menu, PausesAndHidesTheNumbers) {
    Player player(launchAt(expert));
    player.wait(5s);
    player.press("k");
    player.wait(2s);
    player.press("\x1B");
    player.wait(60s);
    EXPECT_EQ(player.state(), "paused");
    EXPECT_EQ(player.view().board.faceAt(expert.grid.centre()), Face::Hidden);
    EXPECT_FALSE(player.app().nextWake());
    player.press("\r");
    player.wait(1234ms);
    player.lose();
    player.choose("Figures");
    EXPECT_THAT(player.words(), HasSubstr("3.23 s"));
}

TEST(Pause, ComesWhenThePlayerIsAwayAndTheClickThatEndsItDoesNothingElse) {
    Player player(launchOn({"*..*", "*..*"}));
    player.press("k");
    player.send(FocusLost{});
    EXPECT_EQ(player.state(), "paused");
    EXPECT_TRUE(player.view().board.isHidden);
    player.click({0, 0});
    EXPECT_EQ(player.state(), "4 left");
}

TEST(Clock, IgnoresTheSystemsTime) {
    Player player(launchAt(expert));
    player.press("k");
    player.date -= 5h;
    player.wait(61s);
    EXPECT_EQ(player.view().header.clock, "1:01");
    EXPECT_EQ(player.app().nextWake(), player.app().now() + 1s);
}

TEST(EndScreen, AtFirstTakesOnlyARestart) {
    Player player(launchOn({"*..*", "*..*"}));
    const Frame before = player.view().board.frame;
    player.click({0, 0});
    player.wait(50ms);
    player.press("k\rnr\x1B");
    player.choose("New game");
    player.click({1, 1});
    EXPECT_THAT(player.words(), HasSubstr("You hit a mine"));
    EXPECT_EQ(player.view().board.frame.origin, before.origin);
    EXPECT_EQ(player.view().board.frame.cellSize, before.cellSize);
    player.send(KeyPress{Key::F2});
    EXPECT_EQ(player.game().status(), Status::Ready);
}

TEST(EndScreen, GivesTheFiguresAndThenTakesEnter) {
    Player player(launchOn({".*.*."}));
    player.click({0, 0});
    player.rightClick({1, 0});
    player.win(1500ms);
    player.press("k");
    EXPECT_EQ(player.state(), "won");
    player.choose("Figures");
    EXPECT_THAT(player.words(), HasSubstr("Time|1.50 s|3BV|3|3BV/s|2.00|Clicks|4|"));
    player.press("r");
    player.win();
    player.press("\r");
    EXPECT_EQ(player.state(), "2 left");
}

TEST(SameBoard, KeepsTheMinesMarksTheStartAndMayLoseAtOnce) {
    Player player(launchAt(beginner));
    player.click({2, 3});
    player.lose();
    const Layout layout = *player.game().layout();
    player.press("r");
    EXPECT_EQ(player.view().board.faceAt({2, 3}), Face::Start);
    player.click(layout.mines().front());
    EXPECT_EQ(player.state(), "lost");
    EXPECT_EQ(*player.game().layout(), layout);
}

TEST(BestTimes, AreSetOnlyByFreshBoardsAndLast) {
    Player player(launchAt(intermediate, Seed{1}));
    player.win(1s);
    EXPECT_THAT(player.words(), HasSubstr("no record"));
    for (const auto& [time, remark] :
         {std::pair{5s, "Your first win"}, {6s, "Your best is 5.00 s"}, {4s, "new best"}}) {
        player.press("\r");
        player.win(time);
        EXPECT_THAT(player.words(), HasSubstr(remark));
    }
    player.press("r");
    player.win(1s);
    player.start();
    player.press("\x1B");
    EXPECT_THAT(player.words(), HasSubstr("Intermediate|4.00 s"));
}

TEST(Seed, DealsOnlyTheFirstBoard) {
    Player player(launchAt(expert, Seed{77}));
    player.lose();
    const Layout first = *player.game().layout();
    player.press("r");
    player.send(Action::Restart);
    player.click(expert.grid.centre());
    EXPECT_NE(*player.game().layout(), first);
    EXPECT_EQ(player.view().header.kind, "Random");
}

TEST(Custom, ShowsTheRangeAndChangesNothingSilently) {
    for (const std::string typed : {"10000", "-1", "5\b", "xabc", "99999999999", "0"}) {
        Player player;
        player.choose("More");
        player.choose("Custom");
        player.press(typed + "\r");
        EXPECT_THAT(player.words(), HasSubstr("The width must be from 1 to 1000")) << typed;
    }
}

TEST(Custom, WorksByMouseAloneWithLiveDensity) {
    Player player;
    player.choose("More");
    player.choose("Custom");
    player.send(UseItem{{0, 0}, Step{1}});
    EXPECT_THAT(player.words(), HasSubstr("Mines, 1–499|80|||16.0%"));
    player.send(UseItem{{1, 1}, Slide{1.0}});
    player.choose("Start");
    EXPECT_EQ(player.game().position().difficulty(), (Difficulty{{25, 1000}, 80}));
}

TEST(KeyboardAlone, SetsUpLosesRestartsChangesLanguageAndQuits) {
    Player player;
    const auto tabTo = [&](std::string_view label) {
        while (player.view().page->focus != placeOf(*player.view().page, label).value()) player.press("\t");
        player.press("\r");
    };
    tabTo("More");
    tabTo("Custom");
    player.press("12s7s40\rk");
    player.press(keysBetween(player.app().cursor(), player.game().layout()->mines().front()) + "k");
    EXPECT_EQ(player.view().title, "Minesweeper — Custom 12×7 — lost");
    player.wait(1s);
    player.press("\r\x1B");
    tabTo("English");
    tabTo("中文");
    EXPECT_EQ(player.view().title, "扫雷 — 自定义 12×7 — 剩 40 雷");
    player.press("q");
    EXPECT_TRUE(player.app().isDone());
}

TEST(ChangeOfView, LeavesTheGameAlone) {
    Player player(launchAt(expert));
    player.press("kddddj");
    const Position before = player.game().position();
    player.press("==-0");
    player.send(Room{.width = 300, .height = 200});
    player.send(Action::Fullscreen);
    EXPECT_EQ(player.state(), "98 left");
    player.press("\x1B");
    player.choose("Settings");
    player.pick("Theme", "Light");
    player.pick("Language", "中文");
    EXPECT_EQ(player.game().position(), before);
    EXPECT_EQ(player.app().cursor(), (Cell{19, 8}));
}

TEST(Language, WithNoFontItSaysSoAndPlaysInEnglish) {
    Player player;
    player.hasOtherScripts = false;
    player.start({.language = Language{"zh"}});
    EXPECT_THAT(player.words(), HasSubstr("No font for Chinese"));
    EXPECT_THAT(player.words(), Not(HasSubstr("中文")));
}

TEST(Language, OneThatCannotBeShownIsNotSaved) {
    Player player;
    player.hasOtherScripts = false;
    player.choose("English");
    player.choose("Chinese");
    EXPECT_THAT(player.words(), HasSubstr("No font for Chinese"));
    player.quit();
    Database database = DataFolder(player.dataFolder()).openToWrite();
    EXPECT_FALSE(loadSettings(database).contains("language"));
}

}  // namespace
}  // namespace minesweeper
