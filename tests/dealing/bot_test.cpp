#include "dealing/bot.hpp"

#include <gmock/gmock.h>

#include "dealing/random_deal.hpp"
#include "engine/game.hpp"
#include "solver/guess/guess.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

bool winsByAskingForEachCell(const DealRequest& request) {
    Game game(request.difficulty);
    game.deal(std::make_shared<const Layout>(dealRandom(request)));
    game.play({MoveKind::Reveal, request.start});
    while (!game.isOver()) game.play({MoveKind::Reveal, bestCell(game.position(), analyse(game.position())).value()});
    return game.status() == Status::Won;
}

TEST(Bot, PlaysAsBestCellAdvises) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const DealRequest request{{{9, 9}, 17}, Rules::Random, FirstClick::Safe, {}, Seed{seed}};
        ASSERT_EQ(playBotGame(request) == BotGame::Won, winsByAskingForEachCell(request)) << seed;
    }
}

TEST(Bot, ScoresTheSameOnAnyNumberOfThreads) {
    const DealRequest request{expert, Rules::Random, FirstClick::Safe, {}, Seed{1}};
    const BotScore alone = playBotGames(request, 60, 1);
    EXPECT_EQ(alone.games, 60);
    EXPECT_GT(alone.wins, 12);
    EXPECT_EQ(playBotGames(request, 60, 3).wins, alone.wins);
}

TEST(Bot, NeverLosesUnderFairOrNoGuessRules) {
    for (const Rules rules : {Rules::Fair, Rules::NoGuess}) {
        EXPECT_EQ(playBotGames({{{30, 16}, 130}, rules, FirstClick::Opening, {3, 3}, Seed{1}}, 10, 1).wins, 10);
    }
}

TEST(Bot, StartsOnTheBoard) {
    EXPECT_EQ(botStart(expert.grid, FirstClick::Safe), Cell{});
    EXPECT_EQ(botStart({2, 1}, FirstClick::Opening), (Cell{1, 0}));
}

TEST(Bot, GivesWilsonsInterval) {
    const WinRate rate = winRateOf({.games = 100, .wins = 50});
    EXPECT_NEAR(rate.lowest, 0.4038, 1e-4);
    EXPECT_NEAR(rate.highest, 0.5962, 1e-4);
    EXPECT_EQ(winRateOf({.games = 10, .wins = 10}).highest, 1);
}

}  // namespace
}  // namespace minesweeper
