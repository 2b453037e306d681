#include <gmock/gmock.h>

#include "coach/practice/daily.hpp"
#include "coach/proof/grading.hpp"
#include "engine/notation/share_code.hpp"
#include "replay/formats/files.hpp"
#include "solver/odds/analysis.hpp"
#include "solver/odds/untouched.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

LaunchOptions launchWith(Rules rules, Difficulty difficulty, Seed seed) {
    return {.deal = {.difficulty = difficulty, .rules = rules, .seed = seed}};
}

bool isMarked(const Player& player, Cell cell, HighlightKind kind) {
    return std::ranges::any_of(player.view().board.highlights,
                               [&](const Highlight& mark) { return mark.cell == cell && mark.kind == kind; });
}

TEST(FairPocket, AGuessInItIsSparedThoughACellIsSafeElsewhere) {
    Player player(launchWith(Rules::Fair, {{9, 2}, 2}, Seed{12}));
    player.press("kwaaaak");
    EXPECT_EQ(player.state(), "2 left");
    EXPECT_THAT(player.footer(), HasSubstr("spare you"));
}

TEST(HelpButtons, WarnBeforeTheyVoidARecordAndTheTitleKeepsTheRules) {
    for (const Action action : {Action::Hint, Action::Odds}) {
        Player player(launchWith(Rules::Fair, expert, Seed{2}));
        player.press("k");
        player.send(action);
        EXPECT_THAT(player.footer(), HasSubstr("Click again"));
        EXPECT_EQ(player.view().header.kind, "Fair");
        player.send(action);
        EXPECT_EQ(player.view().header.kind, "Fair · Assisted");
    }
}

TEST(Asking, ExplainsAnyCoveredCellByKeyOrByClickAndPlaysNothing) {
    Player player(launchWith(Rules::NoGuess, intermediate, Seed{1}));
    player.press("k");
    const Position before = player.game().position();
    const Analysis analysis = analyse(before);
    const Cell mine = analysis.mines.at(0);
    player.press(keysBetween(player.app().cursor(), mine) + "e");
    EXPECT_THAT(player.footer(), HasSubstr("Press E again"));
    player.press("e");
    EXPECT_TRUE(isMarked(player, mine, HighlightKind::Played));
    EXPECT_THAT(player.words(), HasSubstr("mine"));

    const Page page = *player.view().page;
    player.send(UseItem{*placeOf(page, "Ask"), Choose{}});
    player.click(analysis.safe.at(0));
    EXPECT_TRUE(isMarked(player, analysis.safe.at(0), HighlightKind::Played));
    EXPECT_EQ(player.game().position(), before);
    player.choose("Ask");
    player.click(analysis.safe.at(0));
    EXPECT_NE(player.game().position(), before);
}

TEST(OddsShown, AreFiguresOnTheFrontierAndOneForAllUntouchedCells) {
    Player player(launchWith(Rules::Random, expert, Seed{2}));
    player.press("koo");
    const BoardView board = player.view().board;
    for (const Cell cell : expert.grid) {
        ASSERT_EQ(board.percentAt(cell).has_value(),
                  board.position->isCovered(cell) && !isUntouched(*board.position, cell));
    }
    EXPECT_THAT(player.footer(), testing::StartsWith("Cells that touch no number: 21% each"));
}

TEST(Retrying, KeepsTheRulesOfTheGame) {
    Player player(launchWith(Rules::Fair, expert, Seed{2}));
    player.press("k");
    const Cell mine = analyse(player.game().position()).mines.at(0);
    player.click(mine);
    player.wait(1s);
    EXPECT_TRUE(std::ranges::count(player.view().board.highlights, HighlightKind::Proof, &Highlight::kind) > 0);
    player.choose("Review");
    player.choose("Retry");
    EXPECT_EQ(player.view().header.kind, "Fair · Assisted");
    EXPECT_EQ(player.app().cursor(), mine);
}

TEST(Grades, AreAskedForInTheMenuDealtAndNamedAtTheEnd) {
    Player player;
    player.pick("Rules", "No guessing");
    player.pick("Any grade", "Counting");
    player.press("5k");
    EXPECT_EQ(gradingOf(*player.game().layout(), intermediate.grid.centre()).value().grade, Grade::Counting);
    player.win();
    player.choose("Figures");
    EXPECT_THAT(player.words(), HasSubstr("Grade: Counting. Hardest step: "));

    player.press("\x1B");
    player.choose("More");
    player.choose("Custom");
    player.press("9s9s1\rk");
    EXPECT_THAT(player.words(), HasSubstr("of the grade Counting"));
    player.choose("Any grade");
    player.start();
    EXPECT_FALSE(player.app().settings().grade);
    EXPECT_THAT(player.footer(), Not(HasSubstr("was wrong")));
}

TEST(SharedCode, OpensAtItsStartOnlyIfItNeedsNoGuess) {
    Player player;
    const Board noGuess = dailyBoard(std::chrono::sys_days(std::chrono::days(20'000)));
    player.send(Pasted{"Try this: " + toShareCode(noGuess)});
    EXPECT_EQ(player.view().board.faceAt(*noGuess.start), Face::Zero);
    player.send(Pasted{toText(noGuess)});
    EXPECT_EQ(player.view().board.faceAt(*noGuess.start), Face::Start);
    player.send(Pasted{toShareCode({layoutFrom({"*....", "....."}), Cell{4, 0}})});
    EXPECT_EQ(player.view().board.faceAt({4, 0}), Face::Start);
}

TEST(Calendar, PlaysAPastBoardFromItsStartOutsideTheStreak) {
    Player player;
    player.choose("Daily board");
    player.choose("Past boards");
    EXPECT_FALSE(placeOf(*player.view().page, "5")) << "today is the fourth";
    player.choose("‹ Earlier");
    player.choose("30");
    using namespace std::chrono;
    EXPECT_EQ(*player.game().layout(), dailyBoard(2024y / September / 30).layout);
    EXPECT_EQ(player.game().status(), Status::Playing);
    player.win();
    player.press("\x1B");
    player.choose("Daily board");
    EXPECT_THAT(player.words(), HasSubstr("0 days"));
}

}  // namespace

}  // namespace minesweeper
