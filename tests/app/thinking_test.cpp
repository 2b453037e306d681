#include <gmock/gmock.h>

#include "coach/proof/hint.hpp"
#include "replay/formats/files.hpp"
#include "replay/formats/modes.hpp"
#include "support/player.hpp"
#include "support/puzzles.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

std::string pencilOf(const Player& player) {
    std::string marks;
    for (const Highlight& mark : player.view().board.pencil)
        marks += markCharacterOf(mark) + std::to_string(mark.cell.column) + std::to_string(mark.cell.row) + ' ';
    return marks;
}

TEST(Pencil, MarksCellsOutlinesBrokenNumbersAndNeverPlays) {
    Player player(launchOn({"..*..", ".....", "....*"}));
    player.click({0, 0});
    const Rows before = player.rows();
    player.press("c");
    player.rightClick({2, 0});
    EXPECT_EQ(pencilOf(player), "m20 ");
    player.click({3, 0});
    player.click({3, 0});
    EXPECT_EQ(pencilOf(player), "m20 m30 x21 ");
    EXPECT_THAT(player.footer(), HasSubstr("too many mines"));
    player.press("x");
    player.click({2, 0});
    EXPECT_THAT(player.footer(), HasSubstr("too few mines"));

    player.click({2, 0});
    player.press("c");
    player.click({2, 1});  // A chord takes no pencil mark for a flag.
    EXPECT_EQ(player.rows(), before);
    player.win();
    const GameRow& row = player.app().inPlay().session().row();
    EXPECT_FALSE(row.assisted || row.aided);
    EXPECT_EQ(row.summary->clicks.right, 0);
}

TEST(ObviousMoves, PlayAllThatSingleNumbersProveAndMakeTheGameAided) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        LaunchOptions launch = launchAt(intermediate, Seed{seed});
        launch.deal.rules = Rules::NoGuess;
        launch.deal.grade = seed % 2 == 0 ? Grade::Basic : Grade::Patterns;
        Player player(launch);
        player.app().overrideSettings([](Settings& settings) { settings.playsObviousMoves = true; });
        player.press("k");
        EXPECT_TRUE(player.app().inPlay().session().row().aided);
        if (seed % 2 == 1) ASSERT_EQ(player.game().status(), Status::Playing);
        if (player.game().isOver()) continue;
        const Pattern next = hintFor(player.game().position(), {}).proof->pattern;
        EXPECT_GT(next, Pattern::MineFirst);
        if (seed % 2 == 0) EXPECT_EQ(next, Pattern::MineCount);
    }
}

LaunchOptions strictLaunch(Difficulty difficulty) {
    LaunchOptions launch = launchAt(difficulty);
    launch.deal.rules = Rules::Strict;
    return launch;
}

TEST(StrictRules, ALuckyGuessLosesTheLogHoldsThatDealAndUndoBringsTheBoardBack) {
    Player player(strictLaunch(expert));
    player.press("k");
    const Layout dealt = *player.game().layout();
    player.click(luckyGuessIn(player.game()));
    ASSERT_EQ(player.state(), "lost");
    const Recording recording = player.app().inPlay().session().recording();
    EXPECT_EQ(Playthrough(recording).game().status(), Status::Lost);
    const Recording exported = recordingIn(parseDocument(toBytes(recording, FileFormat::Evf), FileFormat::Evf));
    EXPECT_EQ(static_cast<int>(modeOf(exported.facts)), 6);
    EXPECT_EQ(exported.facts.rules, Rules::Strict);
    EXPECT_EQ(Playthrough(exported).game().status(), Status::Lost);
    EXPECT_EQ(boardIn(recording).layout, dealt);
    player.wait(1s);
    player.press("u");
    EXPECT_EQ(*player.game().layout(), dealt);
}

TEST(StrictRules, HaveTheirOwnBestTimes) {
    Player player(strictLaunch(intermediate));
    player.press("k");
    clearByProof([&]() -> const Game& { return player.game(); },
                 [&](Cell cell) {
                     player.wait(1s);
                     player.click(cell);
                 });
    EXPECT_TRUE(player.app().inPlay().records().best(intermediate, Rules::Strict));
    EXPECT_FALSE(player.app().inPlay().records().best(intermediate, Rules::NoGuess));
}

}  // namespace
}  // namespace minesweeper
