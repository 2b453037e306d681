#include "solver/odds/layout_counter.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"
#include "support/every_layout.hpp"

namespace minesweeper {
namespace {

TEST(Weight, KeepsWhatADoubleWouldLose) {
    Weight huge(1);
    for (int each = 0; each < 5000; ++each) huge = huge * 2;
    Weight sum = huge;
    sum += huge * 3;
    sum += Weight(1);
    EXPECT_EQ((sum / huge).toDouble(), 4);
    EXPECT_GT((Weight(1) / huge).toDouble(), 0);
    EXPECT_TRUE((huge * Weight()).isZero());
}

TEST(Weight, GivesOddsOfZeroOrOneOnlyForCertainty) {
    EXPECT_EQ(oddsFrom(0, 1e-300), 0);
    EXPECT_EQ(oddsFrom(1e-300, 0), 1);
    EXPECT_LT(oddsFrom(1, 1e-300), 1);
    EXPECT_GT(oddsFrom(1e-300, 1e300), 0);
}

TEST(LayoutCounter, CountsTheLayoutsOfOnePositionAfterAnother) {
    Random random(Seed{5});
    LayoutCounter counter;
    for (int trial = 0; trial < 300; ++trial) {
        const Position position = smallPartlyOpenBoard(random).position;
        Knowledge knowledge(position);
        Budget budget;
        ASSERT_EQ(counter.sweepAndCount(knowledge, budget), CountOutcome::Done);
        ASSERT_NEAR(counter.layouts().toDouble(), static_cast<double>(everyLayoutOf(position).size()), 1e-6);
    }
}

TEST(LayoutCounter, DrawsLayoutsThatFitALongFront) {
    Position position({{999, 4}, 500});
    for (int column = 1; column < 999; column += 2) position.set({column, 1}, Tile::One);
    Knowledge knowledge(position);
    LayoutCounter counter;
    Budget budget;
    ASSERT_EQ(counter.sweepAndCount(knowledge, budget), CountOutcome::Done);
    Random random(Seed{1});
    const Layout layout = counter.draw(knowledge, random);
    EXPECT_EQ(layout.mineCount(), 500);
    for (int column = 1; column < 999; column += 2) ASSERT_EQ(layout.numberAt({column, 1}), 1);
}

// A bad order keeps more numbers half-finished than one word holds. The arrangements must not depend on it.
TEST(Sweeper, CountsTheSameInAnyOrderAndWidth) {
    Position position({{81, 1}, 20});
    for (int column = 1; column < 81; column += 2) position.set({column, 0}, Tile::One);
    Knowledge knowledge(position);
    knowledge.applyPatterns();
    Fronts fronts;
    fronts.find(knowledge);
    ASSERT_EQ(fronts.all().size(), 1);

    SweepOrder order{.width = 40};
    for (const int first : {0, 1, 2, 3}) {
        for (int clue = first; clue < 40; clue += 4) order.clues.push_back(clue);
    }
    Sweeps sweeps;
    Budget budget;
    ASSERT_EQ(Sweeper<widestSweep / 16>().sweep(fronts, fronts.all()[0], order, sweeps, budget.transitions),
              CountOutcome::Done);
    ArrangementCounter arrangementCounter;
    ASSERT_TRUE(arrangementCounter.count(sweeps, budget));
    const MineRange range = arrangementCounter.mineRangeOf(sweeps.all[0]);
    ASSERT_EQ(std::pair(range.fewest, range.most), std::pair(20, 21));
    EXPECT_EQ(arrangementCounter.arrangements(sweeps.all[0], 20).toDouble(), 1);
    EXPECT_EQ(arrangementCounter.arrangements(sweeps.all[0], 21).toDouble(), 1);
}

}  // namespace
}  // namespace minesweeper
