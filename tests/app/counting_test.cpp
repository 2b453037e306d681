#include <gmock/gmock.h>

#include <set>

#include "coach/practice/daily.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/progress.hpp"
#include "support/player.hpp"
#include "support/time_zone.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Quits, and reads the figures from what was stored.
Progress figuresAfter(Player& player, Difficulty size, std::optional<Rules> rules = std::nullopt) {
    player.quit();
    Database database = DataFolder(player.dataFolder()).openToRead().value();
    return progressOf(database, {size, rules});
}

void showDailyPage(Player& player) {
    player.press("\x1B");
    player.choose("Daily board");
}

void beginDaily(Player& player) {
    showDailyPage(player);
    player.choose("Play");
}

TEST(Counting, HelpAfterTheFirstEndingChangesNothing) {
    Player player(launchAt(intermediate));
    player.win();
    player.send(Action::Restart);
    player.lose();
    player.press("uu");
    ASSERT_EQ(player.game().status(), Status::Playing);
    const Progress progress = figuresAfter(player, intermediate);
    EXPECT_EQ(std::tuple(progress.games, progress.wins, progress.streak), std::tuple(2, 1, 0));
}

TEST(Counting, GamesKeepTheirOrderOfPlayWhateverTheClockSays) {
    Player player(launchAt(intermediate));
    player.date += std::chrono::years(10);
    player.lose();
    player.date -= std::chrono::years(10);
    for (int wins = 0; wins < 3; ++wins) {
        player.send(Action::Restart);
        player.win();
    }
    EXPECT_EQ(figuresAfter(player, intermediate).streak, 3);
}

TEST(Counting, EveryReasonHasWordsOfItsOwn) {
    std::set<std::string> texts;
    for (const Named<Standing>& each : std::span(standingNames).subspan(1)) {
        texts.insert(inEnglish(standingLabel(each.value).value()));
        texts.insert(inEnglish(standingSentence(each.value).value()));
    }
    EXPECT_EQ(texts.size(), 2 * (standingNames.size() - 1));
    EXPECT_FALSE(standingLabel(Standing::Counts));
}

TEST(Daily, AFirstTryCountsLikeAnyNoGuessGameAndASecondDoesNot) {
    Player player(launchAt(easy));
    beginDaily(player);
    player.win(20s);
    beginDaily(player);
    player.win(5s);
    EXPECT_THAT(player.words(), HasSubstr("may have been seen before"));
    EXPECT_THAT(figuresAfter(player, intermediate, Rules::NoGuess).times(), testing::ElementsAre(20s));
}

TEST(Daily, DeletingTheFirstTryGivesNoOther) {
    Player player(launchAt(easy));
    beginDaily(player);
    player.lose();
    player.quit();
    {
        Database database = DataFolder(player.dataFolder()).openToWrite();
        deleteGames(database, std::array{GameId{1}});
    }
    player.start();
    beginDaily(player);
    player.win();
    showDailyPage(player);
    EXPECT_THAT(player.words(), HasSubstr("|0 days|"));
    EXPECT_EQ(figuresAfter(player, intermediate).games, 0);
}

TEST(Daily, AFirstTryThatWasLeftStaysOpen) {
    Player player(launchAt(easy));
    beginDaily(player);
    player.wait(4s);
    player.send(Action::Restart);
    showDailyPage(player);
    player.choose("Resume");
    player.press("p");
    player.win(3s);
    player.choose("Share");
    EXPECT_THAT(player.words(), testing::ContainsRegex("won in 7.00 s, .* streak 1"));
}

TEST(Daily, TodayIsThePlayersOwnDate) {
    const TimeZone losAngeles("PST8PDT");
    const std::chrono::sys_days monday = std::chrono::year(2027) / 1 / 4;
    Player player(launchAt(easy));
    player.date = monday + 8h + 8h;
    beginDaily(player);
    player.win();
    player.date = monday + 24h + 18h + 8h;
    beginDaily(player);
    EXPECT_EQ(*player.game().layout(), dailyBoard(monday + std::chrono::days(1)).layout);
    player.win();
    player.choose("Share");
    EXPECT_THAT(player.words(), HasSubstr("|2 days|"));
}

TEST(Daily, ThePageTurnsAtMidnightAndAWinJustAfterItHasItsOwnDaysLine) {
    const TimeZone greenwich("UTC0");
    const std::chrono::sys_days day = std::chrono::year(2027) / 1 / 4;
    Player player(launchAt(easy));
    player.date = day - 1min;
    showDailyPage(player);
    EXPECT_EQ(player.view().page->aside, "2027-01-03");
    player.date = day + 23h;
    player.wait(1min);
    EXPECT_EQ(player.view().page->aside, "2027-01-04");
    player.choose("Play");
    EXPECT_EQ(*player.game().layout(), dailyBoard(day).layout);

    player.date = day + 24h + 1min;
    player.win(9s);
    player.choose("Share");
    EXPECT_EQ(player.view().page->aside, "2027-01-05");
    player.choose("Copy");
    EXPECT_THAT(player.clipboard, testing::ContainsRegex("2027-01-04: won in 9.00 s, .* streak 1"));
}

TEST(Daily, APastBoardThatIsWonGetsATickAndNoStreak) {
    const TimeZone greenwich("UTC0");
    Player player(launchAt(easy));
    player.date = std::chrono::sys_days(std::chrono::year(2027) / 1 / 20);
    showDailyPage(player);
    player.choose("Past boards");
    EXPECT_THAT(player.words(), Not(HasSubstr("19 ✓")));
    player.choose("19");
    player.win();
    player.start();
    showDailyPage(player);
    EXPECT_THAT(player.words(), HasSubstr("|0 days|"));
    player.choose("Past boards");
    EXPECT_THAT(player.words(), HasSubstr("|19 ✓|"));
}

}  // namespace
}  // namespace minesweeper
