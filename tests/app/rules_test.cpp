#include <gmock/gmock.h>

#include "dealing/deal.hpp"
#include "solver/guess/guess.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

LaunchOptions launchUnder(Rules rules, Difficulty difficulty, std::optional<Seed> seed = std::nullopt) {
    return {.deal = {.difficulty = difficulty, .rules = rules, .seed = seed}};
}

constexpr Difficulty hopeless{{1000, 1000}, 900'000};

TEST(NoGuess, MovesQueueBehindTheDealAndTheClockStartsAfterIt) {
    Player player(launchUnder(Rules::NoGuess, expert, Seed{5}));
    const Layout layout = deal({expert, Rules::NoGuess, FirstClick::Opening, {15, 8}, Seed{5}}).value();
    for (const KeyPress key : pressesOf("k" + keysBetween({15, 8}, layout.mines().front()) + "j"))
        player.app().handle(key, player.app().now());
    EXPECT_EQ(player.game().status(), Status::Ready);
    player.wait(3s);
    EXPECT_EQ(*player.game().layout(), layout);
    EXPECT_TRUE(player.game().position().isFlagged(layout.mines().front()));
    EXPECT_EQ(player.view().header.clock, "0:00");
}

TEST(NoGuess, ADealThatEndsAfterAnotherBoardWasOpenedIsDropped) {
    Player player(launchUnder(Rules::NoGuess, expert));
    player.clipboard = "*..\n...";
    player.app().handle(Action::Paste, player.app().now());
    player.app().handle(Action::Reveal, player.app().now());
    player.app().finishJobs();
    EXPECT_EQ(*player.game().layout(), layoutFrom({"*..", "..."}));
    EXPECT_EQ(player.game().status(), Status::Ready);
}

TEST(NoGuess, HasBestTimesOfItsOwn) {
    Player player(launchAt(intermediate));
    player.win(2s);
    player.press("\x1B");
    player.pick("Rules", "No guessing");
    EXPECT_THAT(player.words(), HasSubstr("Intermediate||16×16"));
    player.press("5");
    player.win(9s);
    EXPECT_EQ(player.view().header.kind, "No guessing");
    EXPECT_THAT(player.words(), HasSubstr("Your first win on Intermediate 16×16 · No guessing."));
}

TEST(NoGuess, ASlowDealShowsProgressAndCanBeCancelled) {
    Player player(launchUnder(Rules::NoGuess, hopeless));
    player.waitsForJobs = false;
    player.press("kj");
    player.wait(300ms);
    EXPECT_THAT(player.words(), HasSubstr("Cancel"));
    player.press("\x1B");
    player.app().finishJobs();
    EXPECT_FALSE(player.view().page);
    EXPECT_EQ(player.state(), "900000 left");
    EXPECT_EQ(player.game().layout(), nullptr);
}

TEST(NoGuess, WhenNoneIsFoundItSaysSoAndNeverFallsBackByItself) {
    for (const auto& [choice, kind] : {std::pair{"Try 6 mines", "No guessing"}, {"Random rules", "Random"}}) {
        Player player(launchUnder(Rules::NoGuess, {{5, 5}, 20}));
        player.press("k");
        EXPECT_THAT(player.words(), HasSubstr("No board was found"));
        EXPECT_EQ(player.game().layout(), nullptr);
        player.choose(choice);
        player.press("k");
        EXPECT_EQ(player.view().header.kind, kind);
        EXPECT_GT(player.game().openCount(), 0);
    }
}

TEST(Fair, OneWhoNeverErrsNeverLosesAndTheGameResumesAsItWasRedealt) {
    int redeals = 0;
    Player player(launchUnder(Rules::Fair, {{8, 8}, 22}));
    for (int round = 0; round < 4; ++round) {
        player.press("k");
        while (!player.game().isOver()) {
            const Layout before = *player.game().layout();
            player.click(bestCell(player.game().position(), analyse(player.game().position())).value());
            if (*player.game().layout() == before || player.game().isOver()) continue;
            ++redeals;
            EXPECT_THAT(player.words(), HasSubstr("moved to spare you"));
            const Layout after = *player.game().layout();
            player.start({.deal = {.rules = Rules::Fair}});
            player.press("\r");
            ASSERT_EQ(*player.game().layout(), after);
        }
        EXPECT_EQ(player.state(), "won");
        player.send(Action::Restart);
    }
    EXPECT_GT(redeals, 0);
}

TEST(Fair, InputHeldBehindARulingKeepsItsOwnTime) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Player player(launchUnder(Rules::Fair, {{2, 2}, 1}, Seed{seed}));
        player.click({0, 0});
        const Cell mine = player.game().layout()->mines().front();
        player.mouse(MouseAction::Move, mine);
        // The forced guess is spared, and the pause that follows it is pressed long before the ruling is taken.
        const Instant start = player.app().now();
        player.app().handle(Action::Reveal, start + 1s);
        player.app().handle(Action::Pause, start + 2s);
        player.wait(30s);
        EXPECT_EQ(player.state(), "paused");
        EXPECT_EQ(player.view().header.clock, "0:02");
    }
}

TEST(Fair, AProvableMineStillKillsAndAKnownLayoutIsNeverDealtAgain) {
    Player player(launchUnder(Rules::Fair, expert, Seed{2}));
    player.press("k");
    player.click(analyse(player.game().position()).mines.at(0));
    EXPECT_EQ(player.state(), "lost");

    LaunchOptions known = launchOn({"*.", ".."});
    known.deal.rules = Rules::Fair;
    player.start(known);
    player.click({1, 1});
    player.click({0, 0});
    EXPECT_EQ(player.state(), "lost");
}

}  // namespace
}  // namespace minesweeper
