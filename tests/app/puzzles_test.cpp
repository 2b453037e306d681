#include "support/puzzles.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

void solve(Player& player) {
    clearByProof([&]() -> const Game& { return player.game(); }, [&](Cell cell) { player.click(cell); });
}

TEST(Puzzles, OpenOnTheNextUnsolvedOneAndSuggestMovingUpAfterFiveCleanSolves) {
    Player player;
    player.choose("Puzzles");
    player.choose("Start");
    for (int number = 1; number <= 5; ++number) {
        EXPECT_EQ(player.view().header.game, "Level 1 · No. " + std::to_string(number));
        solve(player);
        EXPECT_THAT(player.words(), HasSubstr("★ Clean"));
        EXPECT_EQ(player.words().find("ready for level 2") != std::string::npos, number == 5);
        player.press("\r");
    }
    EXPECT_EQ(player.view().header.game, "Level 2 · No. 1");
    player.press("\x1B");
    EXPECT_THAT(player.words(), HasSubstr("5 of 1000 solved"));
    player.choose("Level 9");
    EXPECT_EQ(player.view().header.game, "Level 9 · No. 1");
}

TEST(Puzzles, AHintPutsThePencilDown) {
    Player player({.puzzle = Rung{4, 1}});
    player.choose("Pencil");
    player.press("hh\x1B");
    player.click(luckyGuessIn(player.game()));
    EXPECT_THAT(player.words(), HasSubstr("could be a mine"));
}

TEST(Puzzles, ALuckyGuessIsASlipAndAFlagIsNot) {
    Player player({.puzzle = Rung{4, 1}});
    const Cell guess = luckyGuessIn(player.game());
    player.rightClick(guess);
    player.rightClick(guess);
    EXPECT_THAT(player.words(), HasSubstr("No slip or hint so far"));
    player.click(guess);
    player.click(guess);
    EXPECT_TRUE(player.game().position().isCovered(guess));
    EXPECT_THAT(player.words(), HasSubstr("could be a mine"));
    EXPECT_EQ(player.view().board.highlights.size(), player.game().position().mineCount());
    solve(player);
    EXPECT_THAT(player.words(), HasSubstr("hard steps, and the widest needed 3 numbers."));
    EXPECT_THAT(player.words(), HasSubstr("Slips: 1 · Hints: 0"));

    player.press("r");
    solve(player);
    EXPECT_THAT(player.words(), Not(HasSubstr("Clean")));
    player.choose("Solution");
    EXPECT_THAT(player.words(), HasSubstr("Step 1 of"));
    while (placeOf(*player.view().page, "Next")) player.press("\r");
    player.press("\r");
    EXPECT_THAT(player.words(), HasSubstr("Solved"));
}

TEST(Puzzles, TheFirstHintAsksForASecondPress) {
    Player player({.puzzle = Rung{7, 1}});
    player.press("h");
    EXPECT_THAT(player.words(), HasSubstr("No slip or hint so far"));
    player.press("h");
    EXPECT_THAT(player.words(), HasSubstr("Look at numbers A"));
    player.press("\x1B");
    EXPECT_THAT(player.words(), HasSubstr("Hints: 1"));
}

TEST(Puzzles, OneThatIsHalfDoneOutlastsAQuitAMergeAndDamage) {
    Player player({.puzzle = Rung{6, 30}});
    player.click(analyse(player.game().position()).safe.at(0));
    player.rightClick(luckyGuessIn(player.game()));
    const Rows rows = player.rows();
    player.start();
    player.press("\x1B");
    player.app().attempt([&] { player.app().navigator().go(Menu{MenuSection::Puzzles}); });
    player.press("\r");
    EXPECT_EQ(player.rows(), rows);
    player.quit();

    const std::filesystem::path file = DataFolder(player.dataFolder()).databaseFile();
    Player other;
    other.send(OpenFile{file});
    other.press("\r");
    other.start({.puzzle = Rung{6, 30}});
    EXPECT_EQ(other.rows(), rows);

    std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(200) << std::string(3000, 'x');
    player.start({.puzzle = Rung{6, 30}});
    EXPECT_EQ(player.rows(), rows);
}

TEST(Puzzles, TheDailyOneKeepsTheStreak) {
    Player player;
    for (const char* const streak : {"1 day in a row", "2 days in a row"}) {
        player.choose("Daily puzzle");
        solve(player);
        EXPECT_THAT(player.words(), HasSubstr("keeps your streak"));
        player.press("\x1B");
        EXPECT_THAT(player.words(), HasSubstr(streak));
        player.date += 24h;
        player.wait(1s);
    }
}

TEST(Puzzles, AreSharedAsACodeAndRefusedIfTheyNeedAGuess) {
    Player player({.puzzle = Rung{3, 7}});
    player.choose("Share");
    player.choose("Copy the code");
    Player other;
    other.send(Pasted{"try " + player.clipboard});
    EXPECT_EQ(other.view().header.game, "Level 3 · No. 7");
    other.send(Pasted{"3x2/1 puzzle\n*10\n.10\n"});
    EXPECT_THAT(other.footer(), HasSubstr("without a guess"));
    EXPECT_EQ(other.view().header.game, "Level 3 · No. 7");
}

}  // namespace
}  // namespace minesweeper
