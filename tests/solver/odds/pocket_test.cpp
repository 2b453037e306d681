#include "solver/odds/pocket.hpp"

#include <gmock/gmock.h>

#include <set>

#include "solver/guess/guess.hpp"
#include "solver/odds/untouched.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"
#include "support/every_pocket.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Cell> pocketIn(std::string_view notation, Cell cell) {
    const Position position = positionFrom(notation);
    return pocketAt(position, analyse(position), cell);
}

TEST(Pocket, IsAWalledInPairBesideSafeCells) {
    constexpr std::string_view position = "9x2/2\n?10001???\n?10001???";
    EXPECT_THAT(pocketIn(position, {0, 1}), ElementsAre(Cell{0, 0}, Cell{0, 1}));
    EXPECT_THAT(pocketIn(position, {6, 0}), ElementsAre(Cell{6, 0}, Cell{6, 1}));
    EXPECT_THAT(pocketIn(position, {8, 0}), IsEmpty());
    EXPECT_THAT(pocketIn(position, {1, 0}), IsEmpty());
}

TEST(Pocket, IsNotAPairThatASafeCellCanSplit) { EXPECT_THAT(pocketIn("3x2/1\n???\n11?", {0, 0}), IsEmpty()); }

TEST(Pocket, MayCutThroughAFront) {
    // The 2s have one mine in the pair on their left, and one in the open on their right.
    constexpr std::string_view position = "12x2/5\n1?2?????????\n1?2?????????";
    EXPECT_THAT(pocketIn(position, {1, 0}), ElementsAre(Cell{1, 0}, Cell{1, 1}));
    EXPECT_THAT(pocketIn(position, {8, 0}), IsEmpty());
}

TEST(Pocket, IsAWholeFrontOfAnySize) {
    // Each number has one mine, on its left or on its right, and all must choose the same side.
    const std::string position = "39x1/10\n?1?1?1?1?1?1?1?1?1?1?1?1?1?1?1?1?1?1?1?";
    EXPECT_EQ(pocketIn(position, {0, 0}).size(), 20U);
}

TEST(Pocket, IsExactlyTheSmallestByTheDefinition) {
    Random random(Seed{1});
    int besideSafeCells = 0;
    int partsOfTheRest = 0;
    int outside = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        const CellMap<std::vector<Cell>> smallest = smallestPocketsOf(position);
        const auto undecided =
            std::ranges::count_if(analysis.odds.values(), [](double odds) { return odds > 0 && odds < 1; });
        for (const Cell cell : position.grid()) {
            std::vector<Cell> expected = smallest[cell];
            const bool isOpenGround =
                std::ranges::any_of(expected, [&](Cell each) { return isUntouched(position, each); });
            if (isOpenGround && sizeOf(expected) > largestPocketWithUntouchedCells) expected.clear();
            ASSERT_EQ(pocketAt(position, analysis, cell), expected) << toText(position) << testing::PrintToString(cell);
            if (!expected.empty() && !analysis.safe.empty()) ++besideSafeCells;
            if (!expected.empty() && sizeOf(expected) < undecided) ++partsOfTheRest;
            if (expected.empty() && analysis.isUndecided(cell)) ++outside;
        }
    }
    EXPECT_GT(besideSafeCells, 50);
    EXPECT_GT(partsOfTheRest, 50);
    EXPECT_GT(outside, 50);
}

TEST(BestGuess, HasATrueReasonAndIsNeverPoor) {
    Random random(Seed{2});
    std::set<GuessReason> seen;
    for (int trial = 0; trial < 1000; ++trial) {
        const Position position = smallPartlyOpenBoard(random).position;
        SCOPED_TRACE(toText(position));
        const Analysis analysis = analyse(position);
        const auto expectNotPoor = [&](Cell cell) {
            EXPECT_FALSE(betterGuessThan(cell, pocketAt(position, analysis, cell), position, analysis));
        };
        const std::vector<Cell> pocket = pocketAt(position, analysis, {0, 0});
        if (!pocket.empty()) {
            const Cell cell = bestGuessIn(pocket, position, analysis).cell;
            EXPECT_THAT(pocket, testing::Contains(cell));
            expectNotPoor(cell);
        }

        const std::optional<BestGuess> best = analysis.safe.empty() ? bestGuess(position, analysis) : std::nullopt;
        if (!best) continue;
        EXPECT_EQ(best->cell, bestCell(position, analysis));
        expectNotPoor(best->cell);
        const bool isSafest = best->odds < lowestOdds(position, analysis) + 1e-9;
        if (best->pocket.empty()) EXPECT_EQ(best->reason == GuessReason::Safest, isSafest);
        if (best->reason == GuessReason::Unavoidable) EXPECT_THAT(best->pocket, testing::Contains(best->cell));
        if (best->reason == GuessReason::LikelyProgress) EXPECT_FALSE(isSafest);
        seen.insert(best->reason);
    }
    EXPECT_THAT(seen,
                testing::IsSupersetOf({GuessReason::Safest, GuessReason::LikelyProgress, GuessReason::Unavoidable}));
}

TEST(Untouched, CellsShareOneFigure) {
    const Position position = positionFrom("7x2/4\n?1?2???\n???????");
    EXPECT_FALSE(isUntouched(position, {4, 1}));
    EXPECT_FALSE(isUntouched(position, {1, 0}));
    EXPECT_TRUE(isUntouched(position, {5, 0}));
    EXPECT_NEAR(untouchedOdds(position, analyse(position).odds).value(), 3.0 / 8, 1e-12);
    const Position ending = positionFrom("2x2/1\n??\n11");
    EXPECT_EQ(untouchedOdds(ending, analyse(ending).odds), std::nullopt);
}

}  // namespace
}  // namespace minesweeper
