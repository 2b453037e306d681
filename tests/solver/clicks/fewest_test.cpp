#include "solver/clicks/fewest.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>
#include <unordered_set>

#include "dealing/random_deal.hpp"
#include "engine/notation/reader.hpp"
#include "engine/puzzle.hpp"
#include "solver/clicks/zini.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

/// Tries every sequence of clicks, the shortest first.
int fewestByPlainSearch(const Game& start) {
    std::vector<Game> games{start};
    std::unordered_set<std::string> seen;
    for (int clicks = 0;; ++clicks) {
        std::vector<Game> next;
        for (Game& game : games) {
            if (game.status() == Status::Won) return clicks;
            for (const Cell cell : game.grid()) {
                const bool isMine = game.layout()->isMine(cell);
                MoveKind kind = game.position().isCovered(cell) ? MoveKind::Reveal : MoveKind::Chord;
                if (isMine || game.position().isFlagged(cell)) kind = MoveKind::Mark;
                if (isMine && game.position().isFlagged(cell)) continue;
                const bool isFirst = game.status() == Status::Ready;  // Such a move cannot be undone.
                std::optional<Game> copy = isFirst ? std::optional(game) : std::nullopt;
                Game& played = isFirst ? *copy : game;
                if (played.play({kind, cell}).isWasted()) continue;
                const std::span<const Tile> tiles = played.position().tiles();
                if (played.status() != Status::Lost &&
                    seen.emplace(reinterpret_cast<const char*>(tiles.data()), tiles.size()).second)
                    next.push_back(played);
                played.undo();
            }
        }
        games = std::move(next);
    }
}

void expectWinsInExactlyItsClicks(Game game, const Clearing& clearing) {
    for (const Move move : clearing.moves) {
        ASSERT_FALSE(game.isOver());
        ASSERT_FALSE(game.play(move).isWasted());
    }
    ASSERT_EQ(game.status(), Status::Won);
}

Game freshGame(Difficulty difficulty, std::uint64_t seed) {
    return gameOf({dealRandom({difficulty,
                               {},
                               FirstClick::Safe,
                               difficulty.grid.cellAt(seed % difficulty.grid.cellCount()),
                               Seed{seed}}),
                   {}});
}

class TinyBoards : public testing::TestWithParam<bool> {};

TEST_P(TinyBoards, AgreeWithASearchOfAllClickSequences) {
    const bool isMidGame = GetParam();
    int withChords = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        Random random(Seed{seed}, 1);
        const Grid grid = isMidGame ? std::array{Grid{4, 4}, Grid{5, 3}, Grid{4, 3}}[seed % 3]
                                    : std::array{Grid{3, 3}, Grid{4, 3}, Grid{5, 2}}[seed % 3];
        Game game = freshGame({grid, 1 + random.below(3)}, seed);
        for (int moves = isMidGame ? 3 + random.below(6) : 0; moves > 0; --moves) {
            const Cell cell = grid.cellAt(random.below(grid.cellCount()));
            game.play({game.layout()->isMine(cell) || random.below(6) == 0 ? MoveKind::Mark : MoveKind::Reveal, cell});
        }
        SCOPED_TRACE(toText(Board{*game.layout(), {}}) + toText(game.position()));
        const Clearing clearing = fewestClicks(game, {}).finish();
        ASSERT_TRUE(clearing.isExact());
        ASSERT_EQ(clearing.clicks(), fewestByPlainSearch(game));
        expectWinsInExactlyItsClicks(game, clearing);
        withChords += std::ranges::count(clearing.moves, MoveKind::Chord, &Move::kind) > 0 ? 1 : 0;
    }
    EXPECT_GT(withChords, 200);
}

INSTANTIATE_TEST_SUITE_P(Fewest, TinyBoards, testing::Bool());

// Turning a board changes the order of the sweep, and so which states are dropped.
TEST(Fewest, IsTheSameOnATurnedBoardAndFallsByOneWithEachOfItsMoves) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Game game = freshGame(seed % 2 == 0 ? intermediate : Difficulty{{12, 12}, 32}, seed);
        std::vector<Cell> turned;
        for (const Cell mine : game.layout()->mines())
            turned.push_back({game.grid().height - 1 - mine.row, mine.column});
        const Clearing clearing = fewestClicks(game, {}).finish();
        ASSERT_EQ(fewestClicks(gameOf({Layout(game.grid(), turned), {}}), {}).finish().clicks(), clearing.clicks());
        for (int played = 1; played <= clearing.clicks(); ++played) {
            game.play(clearing.moves[played - 1]);
            if (played % 7 == 0) ASSERT_EQ(fewestClicks(game, {}).finish().clicks(), clearing.clicks() - played);
        }
    }
}

TEST(Fewest, PastItsBoundSaysSoAndStillBeatsZini) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Game game = freshGame(intermediate, seed);
        const int fewest = fewestClicks(game, {}).finish().clicks();
        const Clearing hasty = fewestClicks(game, {}, {.atOnce = 1}).finish();
        EXPECT_FALSE(hasty.isExact());
        EXPECT_LE(hasty.lowerBound, fewest);
        EXPECT_LE(hasty.clicks(), ziniOf(*game.layout()));
        expectWinsInExactlyItsClicks(game, hasty);
    }
    const Game large = freshGame({{120, 120}, 2500}, 1);
    const Clearing clearing = fewestClicks(large, {}).finish();
    EXPECT_FALSE(clearing.isExact());
    EXPECT_LE(clearing.clicks(), ziniOf(*large.layout()));
    expectWinsInExactlyItsClicks(large, clearing);
}

TEST(Fewest, AgreesWithTheSharedAnswers) {
    SKIP_WITHOUT_SHARED_DATA();
    std::stringstream text;
    text << std::ifstream(sharedFolder() / "fewest-clicks/boards.txt").rdbuf();
    std::ifstream answers(sharedFolder() / "fewest-clicks/answers.txt");
    for (const Diagram& diagram : readDiagrams(text.str())) {
        const Game game = gameOf({toBoard(diagram).layout, {}});
        const Clearing clearing = fewestClicks(game, {}).finish();
        EXPECT_TRUE(clearing.isExact());
        expectWinsInExactlyItsClicks(game, clearing);
        int answer = 0;
        answers >> answer;
        // The answer for the 25x25 board is 50, which is more than its 3BV of 24, and so cannot be the fewest.
        const bool isPossible = answer <= metricsOf(*game.layout()).bbbv;
        EXPECT_EQ(clearing.clicks(), isPossible ? answer : 22) << "line " << diagram.line;
        EXPECT_TRUE(isPossible || game.grid().width == 25);
    }
}

}  // namespace
}  // namespace minesweeper
