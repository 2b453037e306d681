#include <gmock/gmock.h>

#include "store/import/import_game.hpp"
#include "support/player.hpp"
#include "support/simulated_player.hpp"

namespace minesweeper {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

void openSection(Player& player, std::string_view section) {
    player.press("\x1B");
    player.choose(section);
}

/// Wins of 7, 5 and 9 seconds and an abandoned game on Intermediate, and a loss on 12x7.
void playFiveGames(Player& player) {
    for (const auto time : {7s, 5s, 0s, 9s}) {
        time > 0s ? player.win(time) : player.press("k");
        player.send(Action::Restart);
    }
    openSection(player, "More");
    player.choose("Custom");
    player.press("12s7s40\r");
    player.lose();
}

TEST(History, ListsEveryGameFiltersByAnySizePlayedAndSorts) {
    Player player(launchAt(intermediate));
    playFiveGames(player);
    openSection(player, "Progress");
    player.choose("History");
    EXPECT_THAT(player.words(),
                ContainsRegex("History.5 games.*All boards.*12x7/40.lost.*9.00 s.*abandoned.*5.00 s.*7.00 s"));
    player.pick("All boards", "12×7");
    EXPECT_THAT(player.words(), HasSubstr("|1 game|"));
    player.pick("12×7", "Expert");
    EXPECT_THAT(player.words(), HasSubstr("No game matches"));
    player.pick("Expert", "Intermediate");
    player.send(sortOf(*player.view().page, "Time"));
    EXPECT_THAT(player.words(), ContainsRegex("no flags.5.00 s.*no flags.7.00 s.*no flags.9.00 s.*abandoned"));
    player.send(sortOf(*player.view().page, "Time"));
    EXPECT_THAT(player.words(), ContainsRegex("no flags.9.00 s.*no flags.7.00 s.*no flags.5.00 s.*abandoned"));
    player.pick("All results", "Won or lost");
    EXPECT_THAT(player.words(), Not(HasSubstr("|abandoned|")));
}

TEST(History, GivesAMeanOnlyForOneSize) {
    Player player(launchAt(intermediate));
    playFiveGames(player);
    player.press(
        "\x1B"
        "6");
    player.win(100s);
    openSection(player, "Progress");
    player.choose("History");
    EXPECT_THAT(player.words(), Not(HasSubstr("mean")));
    player.pick("All boards", "Intermediate");
    EXPECT_THAT(player.words(), HasSubstr("4 games · mean win 7.00 s"));
}

TEST(History, IsSortedAndOpenedByKeysAlone) {
    Player player(launchAt(intermediate));
    playFiveGames(player);
    openSection(player, "Progress");
    player.choose("History");
    player.press("dwddddd");
    EXPECT_THAT(player.view().footer, HasSubstr("fewest clicks"));
    player.press("aa\rss\r");
    EXPECT_THAT(player.words(), ContainsRegex("Intermediate 16×16 · won.*Time.7.000"));
}

TEST(History, ScrollsThroughMoreGamesThanItReadsAtOnceAndFindsAPlayerByAnyText) {
    Player player(launchAt(easy));
    {
        Database database = DataFolder(player.dataFolder()).openToWrite();
        for (std::uint64_t seed = 0; seed < 250; ++seed) {
            Recording game = SimulatedPlayer(beginner, Seed{seed}, flaggingPlayer).playOut();
            game.facts.date = Date(std::chrono::days(20'000 - seed));
            game.facts.player = seed == 249 ? "王 o'Neil 100%" : "p" + std::to_string(seed);
            importGame(database, game);
        }
    }
    openSection(player, "Progress");
    player.choose("History");
    player.send(KeyPress{Key::PageDown});
    const auto selectedPlayer = [&] {
        const Page page = *player.view().page;
        return page.focused<Table>()->rowAt(page.focused<Table>()->selected).back().text;
    };
    EXPECT_EQ(selectedPlayer(), "p10");
    player.send(KeyPress{Key::End});
    EXPECT_EQ(selectedPlayer(), "王 o'Neil 100%");

    player.choose("Player's name");
    player.press("%");
    EXPECT_THAT(player.words(), HasSubstr("|1 game|"));
    player.press("\b");
    player.send(Pasted{"王 O'n\nnext line"});
    EXPECT_THAT(player.words(), ContainsRegex("1 game.*name….王 O'n.table"));
}

}  // namespace

}  // namespace minesweeper
