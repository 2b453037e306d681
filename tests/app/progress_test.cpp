#include <gmock/gmock.h>

#include "replay/formats/files.hpp"
#include "store/import/import_game.hpp"
#include "store/tables/insights.hpp"
#include "support/paced_player.hpp"
#include "support/player.hpp"
#include "wording/local_time.hpp"
#include "wording/progress_text.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

void openMenuAt(Player& player, std::string_view section) {
    player.send(Action::Restart);
    player.press("\x1B");
    player.choose(section);
}

void winAfresh(Player& player, std::chrono::milliseconds taking) {
    player.send(Action::Restart);
    player.win(taking);
}

TEST(ProgressPage, GivesBestsAveragesAndStreaksForEachPeriod) {
    Player player(launchAt(intermediate));
    openMenuAt(player, "Progress");
    EXPECT_THAT(player.words(), HasSubstr("No games of yours match yet"));
    for (const auto time : {7s, 5s, 9s, 20s}) winAfresh(player, time);
    player.date += 14 * 24h;
    player.send(Action::Restart);
    player.lose();
    winAfresh(player, 11s);
    openMenuAt(player, "Progress");
    EXPECT_THAT(player.words(), HasSubstr("1 now, 4 at best"));
    EXPECT_THAT(
        player.words(),
        HasSubstr("Best time|5.00 s|no flags 5.00 s|Average of 5|9.00 s|best 9.00 s|Average of 12|-|7 wins to go"));
    EXPECT_THAT(player.words(), HasSubstr("Win rate|83.3%|5 of 6"));
    player.choose("Today");
    EXPECT_THAT(player.words(), HasSubstr("Best time|11.00 s"));
    EXPECT_THAT(player.words(), HasSubstr("Win rate|50.0%|1 of 2"));
    player.choose("30 days");
    EXPECT_THAT(player.words(), HasSubstr("5 of 6"));
}

TEST(ProgressPage, OpensAWinFromItsPointOrItsRowByKeysAlone) {
    Player player(launchAt(intermediate));
    for (const auto time : {7s, 5s, 9s}) winAfresh(player, time);
    openMenuAt(player, "Progress");
    player.press("dsaa");
    EXPECT_THAT(player.view().footer, HasSubstr("7.00 s"));
    player.press("\r");
    player.wait(1min);
    EXPECT_EQ(player.view().header.seconds, 7s);
    player.press(
        "\x1B"
        "ddds");
    EXPECT_THAT(player.view().footer, HasSubstr("7.00 s"));
    player.press("s\r");
    player.wait(1min);
    EXPECT_EQ(player.view().header.seconds, 9s);
}

TEST(ProgressPage, FillsInOldGamesNamesTheSlowPatternAndPractisesItAgainstTheClock) {
    Player player(launchAt(PacedPlayer::board));
    {
        Database database = DataFolder(player.dataFolder()).openToWrite();
        for (const Recording& game : PacedPlayer(4).games(Pattern::MineFirst))
            importGame(database, game, Owner::Player);
        database.run("UPDATE games SET insight = NULL");
    }
    openMenuAt(player, "Progress");
    EXPECT_THAT(player.words(), HasSubstr("Work on “Find a mine”"));

    player.choose("Find a mine");
    EXPECT_THAT(player.words(), HasSubstr("Moment 1 of 4"));
    for (int moment = 0; moment < 4; ++moment) {
        player.wait(2s);
        EXPECT_EQ(player.view().header.clock, "0:02");
        const BoardView board = player.view().board;
        const Analysis analysis = analyse(*board.position);
        const auto isSafe = [&](const Highlight& mark) {
            return analysis.odds[mark.cell] == 0 && board.position->isCovered(mark.cell);
        };
        player.click(std::ranges::find_if(board.highlights, isSafe)->cell);
        EXPECT_THAT(player.words(), HasSubstr("This time|2.00 s|In the game|1."));
        player.press("\r");
    }
    EXPECT_THAT(player.words(), HasSubstr("4 of 4 right, in 8.00 s"));
    EXPECT_THAT(player.words(), HasSubstr("Where your time goes"));
}

TEST(ProgressPage, CountsALossByItsCauseAndPractisesOnIt) {
    Player player(launchAt(intermediate));
    player.click(intermediate.grid.centre());
    player.click(analyse(player.game().position()).mines.at(0));
    openMenuAt(player, "Progress");
    EXPECT_THAT(player.words(), HasSubstr("How you lose|ranking|Known mine|1|"));
    player.choose("Known mine");
    EXPECT_THAT(player.words(), HasSubstr("Moment 1 of 1"));
}

TEST(EndScreen, RanksAWinAndShowsItsLongestHesitation) {
    Player player(launchAt(intermediate));
    for (const auto time : {5s, 6s, 9s, 7s}) winAfresh(player, time);
    EXPECT_THAT(player.words(), HasSubstr("You won!||7.00 s|3rd best of 4. Your best is 5.00 s."));
    player.choose("Figures");
    EXPECT_THAT(player.words(), HasSubstr("You used no flags."));
    player.choose("Longest pause");
    EXPECT_THAT(player.words(), HasSubstr("You paused for 7.0 s here"));
    EXPECT_EQ(player.game().status(), Status::Playing);
    EXPECT_EQ(player.view().board.highlights.size(), 1U);
}

TEST(EndScreen, GivesALossItsEstimatedTime) {
    Player player(launchOn({"..*..*"}));
    player.click({0, 0});
    player.wait(4s);
    player.click({2, 0});
    player.wait(1s);
    player.choose("Figures");
    EXPECT_THAT(player.words(), HasSubstr("Time|4.00 s|Est. time|12.0 s|3BV|1 of 3"));
}

TEST(EndScreen, AWinInOneClickIsNoBestTime) {
    Player player(launchAt({{20, 20}, 1}));
    player.click({0, 0});
    ASSERT_EQ(player.game().status(), Status::Won);
    EXPECT_THAT(player.words(), Not(HasSubstr("best")));
}

TEST(Ranks, HaveTheirOrdinals) {
    std::string all;
    for (const int place : {2, 3, 4, 11, 12, 13, 21, 102, 111})
        all += inEnglish(rankSentence({place, 200})).substr(0, 5) + '|';
    EXPECT_EQ(all, "2nd b|3rd b|4th b|11th |12th |13th |21st |102nd|111th|");
}

TEST(History, DeletesAfterAQuestionAndTheRecordGoesToo) {
    Player player(launchAt(intermediate));
    for (const auto time : {9s, 8s, 5s}) winAfresh(player, time);
    openMenuAt(player, "Progress");
    player.choose("History");
    player.choose("Delete");
    player.press("\r");
    EXPECT_THAT(player.words(), HasSubstr("|3 games|"));
    player.choose("Delete");
    player.choose("Delete this game");
    EXPECT_THAT(player.words(), HasSubstr("|2 games|"));
    player.choose("Play");
    EXPECT_THAT(player.words(), HasSubstr("8.00 s"));
    player.choose("Progress");
    player.choose("History");
    player.choose("Delete");
    player.choose("Delete all 2 listed");
    EXPECT_THAT(player.words(), HasSubstr("|0 games|"));
}

TEST(ImportScreen, TakesADroppedOrPickedFolderAsOnesOwnOrAnothers) {
    const TemporaryFolder files;
    const std::vector<Recording> games = PacedPlayer(2).games(std::nullopt);
    files.write("one.evf", toBytes(games[0], FileFormat::Evf));
    files.write("two.evf", toBytes(games[1], FileFormat::Evf));
    files.write("bad.avf", "x");
    files.write("other.doc", "x");
    Player player(launchAt(PacedPlayer::board));
    player.send(OpenFile{files.path()});
    player.choose("Import");
    EXPECT_THAT(player.words(),
                HasSubstr("2 games imported. Passed over: 0 already there, 1 broken, 1 of other kinds."));
    EXPECT_THAT(player.words(), HasSubstr("bad.avf"));
    player.choose("Show the history");
    EXPECT_THAT(player.words(), HasSubstr("|2 games|"));
    player.choose("Progress");
    EXPECT_THAT(player.words(), HasSubstr("No games of yours"));

    player.dialog = [&](const FileDialogRequest& question, const std::stop_token&) {
        EXPECT_EQ(question.purpose, FileDialogRequest::Purpose::Folder);
        return FileDialogResult{FileDialogResult::Outcome::Picked, files.path()};
    };
    player.choose("Progress");
    player.choose("History");
    player.choose("Import");
    player.choose("My games");
    player.choose("Import");
    player.choose("Show the history");
    player.choose("Progress");
    EXPECT_THAT(player.words(), HasSubstr("2 of 2"));
}

TEST(Days, AreReadAsPeopleTypeThemOrRefused) {
    const Date day = parseStartOfDay("2026-01-31");
    for (const char* const typed : {" 2026/1/31 ", "2026.01.31", "２０２６－０１－３１"})
        EXPECT_EQ(parseStartOfDay(typed), day);
    EXPECT_EQ(startOfLocalDay(day + 13h), day);
    for (const char* const typed : {"", "2026-02-30", "31-01-2026", "2026-01", "2026-01-31-1", "today"})
        EXPECT_THAT(refusalOf([&] { return parseStartOfDay(typed); }), HasSubstr("is no day")) << typed;
}

}  // namespace

}  // namespace minesweeper
