#include <gmock/gmock.h>

#include <set>

#include "dealing/random_deal.hpp"
#include "engine/bbbv.hpp"
#include "support/boards.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;

TEST(Reveal, AZeroOpensItsRegionAndBorder) {
    Game game = gameFrom({"*????", "??*??", "?????"});
    game.play({MoveKind::Reveal, {4, 2}});
    EXPECT_THAT(rowsOf(game.position()), ElementsAre("???10", "???10", "???10"));
}

TEST(Reveal, AFlagGuardsItsCellAndStopsARegion) {
    Game game = gameFrom({"??f??*"});
    EXPECT_TRUE(game.play({MoveKind::Reveal, {2, 0}}).isWasted());
    game.play({MoveKind::Reveal, {0, 0}});
    EXPECT_THAT(rowsOf(game.position()), ElementsAre("00F???"));
}

TEST(Reveal, AQuestionMarkGuardsNothing) {
    Game game = gameFrom({"??f??*"});
    game.play({MoveKind::MarkWithQuestion, {2, 0}});
    ASSERT_EQ(game.position()[(Cell{2, 0})], Tile::Question);
    game.play({MoveKind::Reveal, {0, 0}});
    EXPECT_EQ(game.status(), Status::Won);
}

TEST(Winning, NeedsNoFlagsAndFlagsAloneNeverWin) {
    EXPECT_EQ(gameFrom({"1*1"}).status(), Status::Won);
    EXPECT_EQ(gameFrom({"1F?"}).status(), Status::Playing);
}

TEST(Chord, OpensTheOtherNeighboursOfASatisfiedClue) {
    Game game = gameFrom({"F1?*", "11??"});
    game.play({MoveKind::Chord, {1, 0}});
    EXPECT_THAT(rowsOf(game.position()), ElementsAre("F11?", "111?"));
}

TEST(Chord, OpensNothingWithTooFewOrTooManyFlags) {
    EXPECT_TRUE(gameFrom({"*1?*", "11??"}).play({MoveKind::Chord, {1, 0}}).isWasted());
    EXPECT_TRUE(gameFrom({"F1f*", "11??"}).play({MoveKind::Chord, {1, 0}}).isWasted());
}

TEST(Chord, TrustsAWrongFlagAndStillOpensTheSafeCells) {
    Game game = gameFrom({"*1f*", "11??"});
    game.play({MoveKind::Chord, {1, 0}});
    EXPECT_EQ(game.status(), Status::Lost);
    EXPECT_THAT(rowsOf(game.position()), ElementsAre("?1F?", "111?"));
    EXPECT_THAT(game.fatalCells().front(), (Cell{0, 0}));
}

TEST(Undo, GoesBackToTheFirstRevealAndNoFurther) {
    Game game = gameFrom({"1*?*"});
    const Position first = game.position();
    game.play({MoveKind::Mark, {3, 0}});
    game.play({MoveKind::Reveal, {1, 0}});
    for (int times = 0; times < 3; ++times) game.undo();
    EXPECT_EQ(game.status(), Status::Playing);
    EXPECT_EQ(game.position(), first);
    EXPECT_EQ(game.flagCount(), 0);
}

/// The rules as plainly as they can be written.
struct NaiveGame {
    Grid grid;
    std::set<Cell> mines;
    Position seen;
    bool lost = false;

    std::vector<Cell> around(Cell centre) const {
        std::vector<Cell> cells;
        for (const Cell cell : grid) {
            if (std::max(std::abs(cell.column - centre.column), std::abs(cell.row - centre.row)) == 1)
                cells.push_back(cell);
        }
        return cells;
    }
    int number(Cell centre) const {
        return static_cast<int>(std::ranges::count_if(around(centre), [&](Cell cell) { return mines.contains(cell); }));
    }
    bool won() const {
        return !lost && std::ranges::count_if(seen.tiles(), isOpen) + std::ssize(mines) == grid.cellCount();
    }
    void open(Cell cell) {
        if (!canOpen(seen[cell])) return;
        if (mines.contains(cell)) {
            lost = true;
            return;
        }
        seen.set(cell, openTile(number(cell)));
        if (number(cell) > 0) return;
        for (const Cell next : around(cell)) open(next);
    }
    void play(Move move) {
        if (lost || won()) return;
        const Tile tile = seen[move.cell];
        const auto flags = std::ranges::count_if(around(move.cell), [&](Cell cell) { return seen.isFlagged(cell); });
        if (move.kind == MoveKind::Reveal) open(move.cell);
        if (move.kind == MoveKind::Chord && isOpen(tile) && flags == number(move.cell)) {
            for (const Cell next : around(move.cell)) open(next);
        }
        if (!isMark(move.kind) || isOpen(tile)) return;
        const bool asks = tile == Tile::Flag && move.kind == MoveKind::MarkWithQuestion;
        seen.set(move.cell, tile == Tile::Covered ? Tile::Flag : asks ? Tile::Question : Tile::Covered);
    }
};

Layout smallLayout(Random& random) {
    const Grid grid{2 + random.below(9), 1 + random.below(8)};
    const int mines = 1 + random.below(std::max(1, grid.cellCount() / 4));
    return dealRandom({.difficulty = {grid, mines}, .firstClick = FirstClick::Safe, .seed = Seed{random.next()}});
}

TEST(GameProperty, AgreesWithANaiveModelAndUndoRestores) {
    Random random(Seed{1});
    for (int round = 0; round < 400; ++round) {
        const auto layout = std::make_shared<const Layout>(smallLayout(random));
        const std::vector<Cell> mines = layout->mines();
        NaiveGame model{layout->grid(), {mines.begin(), mines.end()}, Position(layout->difficulty())};
        Game game(layout->difficulty());
        game.deal(layout);
        for (int turn = 0; turn < 60; ++turn) {
            const Move move{static_cast<MoveKind>(random.below(4)),
                            game.grid().cellAt(random.below(game.grid().cellCount()))};
            const Position before = game.position();
            if (!game.play(move).isWasted() && game.canUndo()) {
                game.undo();
                ASSERT_EQ(game.position(), before);
                game.play(move);
            }
            model.play(move);
            ASSERT_EQ(game.position(), model.seen);
            ASSERT_EQ(game.status() == Status::Lost, model.lost);
            ASSERT_EQ(game.status() == Status::Won, model.won());
            ASSERT_EQ(game.flagCount(), std::ranges::count(model.seen.tiles(), Tile::Flag));
        }
    }
}

TEST(BbbvProperty, IsTheFewestRevealsAndEachSolvesOne) {
    Random random(Seed{2});
    for (int round = 0; round < 300; ++round) {
        const auto layout = std::make_shared<const Layout>(smallLayout(random));
        Game game(layout->difficulty());
        game.deal(layout);
        int reveals = 0;
        for (const bool zeros : {true, false}) {
            for (const Cell cell : game.grid()) {
                if (layout->isMine(cell) || (layout->numberAt(cell) == 0) != zeros) continue;
                if (game.play({MoveKind::Reveal, cell}).isWasted()) continue;
                ASSERT_EQ(solvedBbbv(*layout, game.position()), ++reveals);
            }
            ASSERT_EQ(zeros ? metricsOf(*layout).openings : metricsOf(*layout).bbbv, reveals);
        }
    }
}

TEST(Bbbv, CountsIslands) { EXPECT_EQ(metricsOf(layoutFrom({".*...*.*."})), (BoardMetrics{4, 1, 3})); }

TEST(Reveal, OpensTheLargestBoardWithoutRecursion) {
    Game game({{1000, 1000}, 1});
    game.deal(std::make_shared<const Layout>(game.grid(), std::vector<Cell>{{500, 500}}));
    EXPECT_EQ(game.play({MoveKind::Reveal, {0, 0}}).opened, 999'999);
}

}  // namespace
}  // namespace minesweeper
