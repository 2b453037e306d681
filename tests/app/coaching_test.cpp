#include <gmock/gmock.h>

#include "coach/practice/daily.hpp"
#include "solver/odds/analysis.hpp"
#include "support/coached.hpp"
#include "support/eventually.hpp"
#include "support/hard_positions.hpp"
#include "support/player.hpp"
#include "support/time_zone.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Hints, AskTwiceThenComeInStepsAndSetNoRecord) {
    Player player(gameWithSafeCells());
    player.press("kh");
    EXPECT_THAT(player.words(), HasSubstr("Press H again"));
    player.press("h");
    EXPECT_THAT(player.words(), HasSubstr("There is a safe cell"));
    EXPECT_THAT(player.view().board.highlights, IsEmpty());
    player.press("h");
    EXPECT_THAT(markedAs(player, HighlightKind::Proof), Not(IsEmpty()));
    EXPECT_THAT(markedAs(player, HighlightKind::Safe), IsEmpty());
    while (player.footer().find("tell me more") != std::string::npos) {
        EXPECT_THAT(player.words(), HasSubstr(" more step"));
        player.press("h");
    }
    EXPECT_THAT(player.words(), Not(HasSubstr(" more step")));
    player.click(markedAs(player, HighlightKind::Safe).at(0));
    EXPECT_FALSE(player.view().page);
    player.win();
    EXPECT_THAT(player.words(), HasSubstr("Cleared with help"));
}

TEST(Hints, OneThatArrivesAfterTheBoardHasChangedIsDropped) {
    Player player(gameWithSafeCells());
    player.press("k");
    player.press(keysBetween(player.app().cursor(), aSafeCell(player)));
    for (int click = 0; click < 2; ++click) player.app().handle(Action::Hint, player.app().now());
    player.press("k");
    EXPECT_FALSE(player.view().page);
}

TEST(Odds, PastTheSolversBoundSaySoAndPlayGoesOn) {
    const PatternedBoard board = patternedBoard({{41, 41}, 640}, Seed{1}, isOnLattice);
    Player player({.document = Board{board.layout, {}}});
    for (const Cell cell : board.position.grid()) {
        if (board.position.clueAt(cell)) player.press(keysBetween(player.app().cursor(), cell) + "k");
    }
    player.press("oo");
    EXPECT_THAT(player.words(), HasSubstr("Too complex"));
    player.press(keysBetween(player.app().cursor(), {0, 0}) + "j");
    EXPECT_EQ(player.state(), "639 left");
}

TEST(Odds, FollowTheGameAndReadZeroOrAHundredOnlyWhenProved) {
    Player player(gameWithSafeCells());
    player.press("koo");
    for (int move = 0; move < 5; ++move) {
        const Analysis analysis = analyse(player.game().position());
        const BoardView board = player.view().board;
        for (const Cell cell : intermediate.grid) {
            ASSERT_EQ(board.percentAt(cell) == 0, std::ranges::count(analysis.safe, cell) == 1);
            ASSERT_EQ(board.percentAt(cell) == 100, std::ranges::count(analysis.mines, cell) == 1);
        }
        player.click(analysis.safe.at(0));
    }
    const Position position({{2, 1}, 1});
    CellMap<double> nearlySure(position.grid(), 1e-9);
    nearlySure[{1, 0}] = 1 - 1e-9;
    BoardView board{.position = &position, .cursor = Cell{0, 0}, .odds = &nearlySure};
    EXPECT_EQ(board.percentAt({0, 0}), 1);
    board.cursor = {1, 0};
    EXPECT_EQ(board.percentAt({1, 0}), 99);
}

TEST(Undoing, GoesBackThroughTheFatalMoveToTheFirstReveal) {
    Player player(gameWithSafeCells());
    player.press("k");
    const Position first = player.game().position();
    player.click(aSafeCell(player));
    player.lose();
    player.press("uuu");
    EXPECT_EQ(player.game().position(), first);
    EXPECT_THAT(player.words(), HasSubstr("nothing to undo"));
}

TEST(Loss, IsExplainedWithACellThatWasSafeAndAPlot) {
    Player player(gameWithSafeCells());
    player.press("k");
    const Analysis analysis = analyse(player.game().position());
    player.click(anUnprovedMine(player));
    EXPECT_THAT(player.words(), HasSubstr("That was a guess"));
    player.wait(1s);
    player.choose("Figures");
    EXPECT_THAT(player.words(), testing::ContainsRegex("Guesses.1.*Progress and guesses.*Needless guess"));
    EXPECT_THAT(analysis.safe, testing::Contains(markedAs(player, HighlightKind::Safe).at(0)));
}

TEST(Reviewing, StepsThroughMistakesAndRetriesAssisted) {
    Player player(gameWithSafeCells());
    player.press("k");
    const Position first = player.game().position();
    const Analysis analysis = analyse(first);
    for (const Cell cell : intermediate.grid) {
        const bool isLuckyGuess = analysis.odds[cell] > 0 && !player.game().layout()->isMine(cell);
        if (isLuckyGuess && player.game().position() == first) player.click(cell);
    }
    player.lose();
    player.choose("Review");
    EXPECT_THAT(player.words(), HasSubstr("Needless guess"));
    EXPECT_THAT(player.words(), HasSubstr("1 of 2"));
    player.press("d");
    EXPECT_NE(player.game().position(), first);
    EXPECT_FALSE(placeOf(*player.view().page, "Next"));
    player.press("a");
    const Cell played = markedAs(player, HighlightKind::Played).at(0);
    EXPECT_EQ(player.view().board.highlights.front().cell, played);
    EXPECT_GT(analysis.odds[played], 0);
    player.press("h");
    EXPECT_EQ(markedAs(player, HighlightKind::Played), std::vector{played});
    for (int step = 0; step < 5 && markedAs(player, HighlightKind::Proof).empty(); ++step) player.press("h");
    EXPECT_THAT(markedAs(player, HighlightKind::Proof), Not(IsEmpty()));
    player.choose("Retry from here");
    EXPECT_EQ(player.game().position(), first);
    player.win();
    EXPECT_THAT(player.words(), HasSubstr("Cleared with help"));
}

TEST(Reviewing, OutlinesTheNumbersThatGaveAKnownMineAway) {
    Player player(launchOn({"*.*", "...", "..."}));
    player.click({1, 2});
    player.click({0, 0});
    player.wait(1s);
    player.choose("Review");
    EXPECT_EQ(markedAs(player, HighlightKind::Proof), (std::vector<Cell>{{1, 1}, {2, 1}}));
    EXPECT_THAT(player.words(), HasSubstr("had to be a mine, as the outlined numbers show"));
    EXPECT_FALSE(placeOf(*player.view().page, "Next")) << "it is the only stop";

    player.click({1, 0});
    EXPECT_EQ(markedAs(player, HighlightKind::Played), (std::vector<Cell>{{1, 0}}));
    EXPECT_THAT(player.words(), HasSubstr("safe"));
    player.press("ede");
    EXPECT_EQ(markedAs(player, HighlightKind::Played), (std::vector<Cell>{{2, 0}}));
    player.press("\x1B");
    EXPECT_EQ(player.view().page->title, "Known mine");
}

TEST(Daily, AFirstTryThatIsOpenElsewhereIsNotGivenAway) {
    Player first(launchAt(easy));
    const auto chooseDaily = [](Player& player) {
        player.press("\x1B");
        player.choose("Daily board");
        player.press("\r");
    };
    chooseDaily(first);
    first.press("k");
    const Position position = first.game().position();
    ASSERT_TRUE(eventually([&] {
        std::optional<Database> database = DataFolder(first.dataFolder()).openToRead();
        return database && !unfinishedGames(*database).empty();
    }));
    Player second({.dataFolder = first.dataFolder()});
    chooseDaily(second);
    EXPECT_THAT(second.words(), HasSubstr("open in another"));
    first.quit();
    second.press("\r");
    EXPECT_EQ(second.game().position(), position);
}

TEST(Daily, OnlyTheFirstTryCountsForTheStreakAndTheLine) {
    const TimeZone greenwich("UTC0");
    Player player(launchAt(easy));
    const auto playToday = [&] {
        player.start();
        player.press("\x1B");
        player.choose("Daily board");
        player.choose("Play");
        const Board board = dailyBoard(std::chrono::floor<std::chrono::days>(player.date));
        EXPECT_EQ(player.view().board.faceAt(*board.start), Face::Zero);
        EXPECT_EQ(*player.game().layout(), board.layout);
    };
    for (int day = 0; day < 2; ++day) {
        player.date += 24h;
        playToday();
        player.win(20s);
    }
    player.choose("Share");
    player.choose("Copy");
    EXPECT_THAT(player.clipboard,
                testing::MatchesRegex("Minesweeper daily 2024-10-06: won in 20.00 s, .* 3BV/s, streak 2"));

    player.date += 24h;
    playToday();
    player.lose();
    playToday();
    player.win();
    player.press("\x1B");
    player.choose("Daily board");
    EXPECT_THAT(player.words(), HasSubstr("% cleared"));
    EXPECT_THAT(player.words(), HasSubstr("2 days"));  // The daily puzzle can still keep it.
    player.date += 24h;
    player.wait(1s);
    EXPECT_THAT(player.words(), HasSubstr("0 days"));
}

}  // namespace
}  // namespace minesweeper
