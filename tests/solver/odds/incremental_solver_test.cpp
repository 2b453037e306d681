#include "solver/odds/incremental_solver.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <memory>

#include "engine/game.hpp"
#include "solver/guess/guess.hpp"
#include "solver/odds/pocket.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"
#include "support/hard_positions.hpp"

namespace minesweeper {
namespace {

/// Opens the safe cells of a board in a random order, and calls `check` with each before it is opened.
void openInRandomOrder(Seed seed, const std::function<void(const Position&, IncrementalSolver&, Cell)>& check) {
    const Difficulty difficulty{{9, 7}, 16};
    const auto layout =
        std::make_shared<const Layout>(patternedBoard(difficulty, seed, [](Cell /*cell*/) { return false; }).layout);
    Game game(difficulty);
    game.deal(layout);
    IncrementalSolver solver(game.position());
    Random random(seed, 1);
    while (!game.isOver() && !testing::Test::HasFailure()) {
        const Cell cell = difficulty.grid.cellAt(random.below(difficulty.grid.cellCount()));
        if (!game.position().isCovered(cell)) continue;
        if (!layout->isMine(cell) || random.below(8) == 0) check(game.position(), solver, cell);
        if (layout->isMine(cell)) continue;
        game.play({MoveKind::Reveal, cell});
        Neighbours targets;
        targets.add(cell);
        solver.follow(targets, game.position());
    }
}

TEST(IncrementalSolver, GivesTheOddsOfAFreshAnalysisThroughAGame) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        openInRandomOrder(Seed{seed}, [](const Position& position, IncrementalSolver& solver, Cell cell) {
            const Analysis analysis = analyse(position);
            const IncrementalSolver::Risk risk = solver.riskAt(cell).value();
            EXPECT_NEAR(risk.odds, analysis.odds[cell], 1e-12) << toText(position);
            EXPECT_NEAR(risk.lowest, lowestOdds(position, analysis), 1e-12) << toText(position);
            EXPECT_EQ(risk.lowestInPocket.has_value(), !pocketAt(position, analysis, cell).empty()) << toText(position);
            EXPECT_EQ(risk.odds == 0, analysis.odds[cell] == 0) << toText(position);
        });
    }
}

TEST(IncrementalSolver, ProvesByNumbersWhatAFreshAnalysisDoesWithoutTheTotal) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        openInRandomOrder(Seed{seed}, [](const Position& position, IncrementalSolver& solver, Cell /*cell*/) {
            const Analysis analysis = analyse(position, MineTotal::Ignored);
            const Analysis withTotal = analyse(position);
            for (const Cell each : position.grid()) {
                EXPECT_TRUE(solver.proveByNumbers(each));
                EXPECT_EQ(solver[each] == CellStatus::Unknown, analysis.isUndecided(each)) << toText(position);
                if (!analysis.isUndecided(each)) continue;
                EXPECT_NE(solver.isDecidedByTotal(each), withTotal.isUndecided(each)) << toText(position);
            }
        });
    }
}

TEST(IncrementalSolver, FindsThePocketsOfAFreshAnalysis) {
    Random random(Seed{3});
    int inPockets = 0;
    int outside = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        IncrementalSolver solver(position);
        for (const Cell cell : position.grid()) {
            if (!analysis.isUndecided(cell)) continue;
            const bool isInPocket = !pocketAt(position, analysis, cell).empty();
            ASSERT_EQ(solver.riskAt(cell).value().lowestInPocket.has_value(), isInPocket) << toText(position);
            if (isInPocket) ++inPockets;
            if (!isInPocket) ++outside;
        }
    }
    EXPECT_GT(inPockets, 20);
    EXPECT_GT(outside, 20);
}

TEST(LayoutCounter, GivesTheSameOddsWhenItReusesFronts) {
    LayoutCounter counter(LayoutCounter::Reuse::Fronts);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        openInRandomOrder(Seed{seed}, [&](const Position& position, IncrementalSolver& /*ledger*/, Cell /*cell*/) {
            const Analysis fresh = analyse(position);
            const Analysis reused = analyse(position, counter);
            EXPECT_EQ(reused.safe, fresh.safe);
            EXPECT_EQ(reused.mines, fresh.mines);
            for (const Cell each : position.grid()) EXPECT_NEAR(reused.odds[each], fresh.odds[each], 1e-12);
        });
    }
}

TEST(Binomial, GivesTheSameFromAnyEarlierAnswer) {
    Binomial ways;
    EXPECT_NEAR(ways.of(40, 20).toDouble(), 137846528820, 0.01);
    EXPECT_NEAR(ways.of(38, 21).toDouble(), 28781143380, 0.01);
    EXPECT_NEAR(ways.of(5, 4).toDouble(), 5, 1e-12);
    EXPECT_EQ(ways.of(0, 0).toDouble(), 1);
}

}  // namespace
}  // namespace minesweeper
