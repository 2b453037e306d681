#include "solver/odds/analysis.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <sstream>

#include "solver/odds/layout_counter.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"
#include "support/folders.hpp"
#include "support/hard_positions.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Cell> coveredCellsWithShare(const Position& position, const std::vector<Layout>& layouts, double share) {
    std::vector<Cell> cells;
    for (const Cell cell : position.grid()) {
        if (position.isCovered(cell) && shareWithMineAt(layouts, cell) == share) cells.push_back(cell);
    }
    return cells;
}

void expectLike(const std::vector<Layout>& layouts, const Position& position, const Analysis& analysis) {
    EXPECT_TRUE(analysis.exact);
    EXPECT_EQ(analysis.safe, coveredCellsWithShare(position, layouts, 0)) << toText(position);
    EXPECT_EQ(analysis.mines, coveredCellsWithShare(position, layouts, 1)) << toText(position);
}

/// What is listed is true of `layout`, and nothing else has odds of 0 or 1.
void expectSound(const Analysis& analysis, const Position& position, const Layout& layout) {
    EXPECT_TRUE(std::ranges::none_of(analysis.safe, [&](Cell cell) { return layout.isMine(cell); }));
    EXPECT_TRUE(std::ranges::all_of(analysis.mines, [&](Cell cell) { return layout.isMine(cell); }));
    const auto uncertain =
        std::ranges::count_if(analysis.odds.values(), [](double odds) { return odds > 0 && odds < 1; });
    const auto open = std::ranges::count_if(position.tiles(), isOpen);
    EXPECT_EQ(uncertain + open + std::ssize(analysis.safe) + std::ssize(analysis.mines), position.grid().cellCount());
}

/// True odds add up to each number, and to the total.
void expectOddsToAddUp(const Analysis& analysis, const Position& position) {
    for (const Cell cell : position.grid()) {
        if (position.isCovered(cell)) continue;
        double around = 0;
        for (const Cell near : position.grid().neighboursOf(cell)) around += analysis.odds[near];
        ASSERT_NEAR(around, *position.clueAt(cell), 1e-9);
    }
    const std::span<const double> odds = analysis.odds.values();
    EXPECT_NEAR(std::accumulate(odds.begin(), odds.end(), 0.0), position.mineCount(), 1e-6);
}

Position withTotal(const Position& position, int mines) {
    Position changed({position.grid(), mines});
    for (const Cell cell : position.grid()) changed.set(cell, position[cell]);
    return changed;
}

TEST(Analysis, MatchesBruteForce) {
    Random random(Seed{1});
    for (int trial = 0; trial < 1200; ++trial) {
        const Position position = smallPartlyOpenBoard(random).position;
        const std::vector<Layout> layouts = everyLayoutOf(position);
        const Analysis analysis = analyse(position);
        expectLike(layouts, position, analysis);
        for (const Cell cell : position.grid()) {
            ASSERT_NEAR(analysis.odds[cell], shareWithMineAt(layouts, cell), 1e-12) << toText(position);
        }
    }
}

TEST(Analysis, WithoutTheTotalProvesWhatHoldsForEveryTotal) {
    Random random(Seed{2});
    for (int trial = 0; trial < 200; ++trial) {
        const Position position = smallPartlyOpenBoard(random).position;
        expectLike(everyLayoutOfAnyTotal(position), position, analyse(position, MineTotal::Ignored));
    }
}

TEST(Analysis, RefusesExactlyThePositionsThatNoLayoutFits) {
    Random random(Seed{3});
    int impossible = 0;
    for (int trial = 0; trial < 600; ++trial) {
        Position position = smallPartlyOpenBoard(random).position;
        position.set(position.grid().cellAt(random.below(position.grid().cellCount())), openTile(random.below(4)));
        const bool isImpossible = everyLayoutOf(position).empty();
        ASSERT_EQ(!refusalOf([&] { return analyse(position); }).empty(), isImpossible) << toText(position);
        impossible += isImpossible ? 1 : 0;
    }
    EXPECT_GT(impossible, 100);
}

TEST(Analysis, SaysWhatCannotBeMet) {
    const auto causeIn = [](std::string_view text) { return refusalOf([&] { return analyse(positionFrom(text)); }); };
    EXPECT_THAT(causeIn("3x2/4\n??4\n???"), HasSubstr("the 4 at 2,0 needs more mines than it has covered neighbours"));
    EXPECT_THAT(causeIn("3x1/1\n0?1"), HasSubstr("cannot be met together with the other numbers"));
    EXPECT_THAT(causeIn("5x1/1\n1???1"), HasSubstr("mine count of 1"));
}

TEST(Analysis, UsesTheTotal) {
    const Position position = positionFrom("6x1/1\n?1?1??");
    EXPECT_THAT(analyse(position).safe, ElementsAre(Cell{0, 0}, Cell{4, 0}, Cell{5, 0}));
    EXPECT_THAT(analyse(position, MineTotal::Ignored).safe, IsEmpty());
}

TEST(Analysis, TakesNoFlagAsEvidence) {
    const Analysis analysis = analyse(positionFrom("3x2/2\n?F?\n121"));
    EXPECT_THAT(analysis.safe, ElementsAre(Cell{1, 0}));
    EXPECT_THAT(analysis.mines, ElementsAre(Cell{0, 0}, Cell{2, 0}));
}

TEST(Analysis, SolvesLatticesAndLongFrontsExactly) {
    for (const Difficulty difficulty : {Difficulty{{16, 12}, 40}, Difficulty{{700, 3}, 450}, Difficulty{{9, 40}, 90}}) {
        const PatternedBoard board = patternedBoard(difficulty, Seed{1}, isOnLattice);
        const Analysis analysis = analyse(board.position);
        EXPECT_TRUE(analysis.exact);
        expectSound(analysis, board.position, board.layout);
        expectOddsToAddUp(analysis, board.position);
    }
}

// A row of 498 1s. With 249 mines each must serve two of them, which only 3^249 of over 2^700 arrangements do.
TEST(Analysis, ProvesWhatOnlyTheRarestArrangementsAllow) {
    Position position({{999, 3}, 249});
    for (int column = 1; column < 997; column += 2) position.set({column, 1}, Tile::One);
    const Analysis analysis = analyse(position);
    EXPECT_TRUE(analysis.exact);
    EXPECT_EQ(analysis.safe.size(), 999 * 3 - 498 - 249 * 3);
    expectOddsToAddUp(analysis, position);
    EXPECT_THAT(analyse(withTotal(position, 250)).safe, IsEmpty());
    EXPECT_NE(refusalOf([&] { return analyse(withTotal(position, 248)); }), "");
}

TEST(Analysis, JoinsManyFrontsOnALargeBoard) {
    const auto isInPair = [](Cell cell) { return cell.row % 7 == 1 && (cell.column % 9 == 1 || cell.column % 9 == 3); };
    const PatternedBoard board = patternedBoard({{100, 100}, 2000}, Seed{1}, isInPair);
    const Analysis analysis = analyse(board.position);
    EXPECT_TRUE(analysis.exact);
    expectOddsToAddUp(analysis, board.position);
}

TEST(Analysis, WithLittlePatienceGivesUpAHopelessFrontEarlyAndStillSolvesTheLatticesOnExpert) {
    constexpr std::int64_t units = 1'250'000;
    const Budget impatient{Allowance{units, 4}};
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Position position = patternedBoard({{30, 16}, 99}, Seed{seed}, isOnLattice).position;
        EXPECT_EQ(analyse(position, MineTotal::Ignored, impatient).exact,
                  analyse(position, MineTotal::Ignored, {Allowance{units}}).exact)
            << seed;
    }
    solver::Knowledge knowledge(patternedBoard({{50, 50}, 650}, Seed{1}, isOnLattice).position);
    Budget budget = impatient;
    EXPECT_EQ(solver::LayoutCounter().sweepFronts(knowledge, budget), solver::CountOutcome::TooComplex);
    EXPECT_GT(budget.transitions.left(), units * 3 / 4);
}

TEST(Analysis, StaysSoundWhereverTheBoundCutsIn) {
    const PatternedBoard board = patternedBoard({{21, 9}, 36}, Seed{4}, isOnLattice);
    const Analysis full = analyse(board.position);
    for (const int units : {0, 10, 100, 1000}) {
        const Allowance little(units);
        for (const Budget budget :
             {Budget{.transitions = little}, Budget{.weights = little}, Budget{.products = little}}) {
            const Analysis cut = analyse(board.position, MineTotal::Used, budget);
            EXPECT_FALSE(cut.exact);
            expectSound(cut, board.position, board.layout);
            EXPECT_TRUE(std::ranges::includes(full.safe, cut.safe));
            EXPECT_TRUE(std::ranges::includes(full.mines, cut.mines));
        }
    }
}

TEST(Analysis, StillSolvesTheEasyFrontsBesideOneThatIsTooComplex) {
    PatternedBoard board = patternedBoard({{300, 300}, 24'000}, Seed{1}, [](Cell cell) {
        return cell.row < 280 ? isOnLattice(cell) : cell.row > 290 && (cell.column + cell.row) % 3 != 0;
    });
    const Analysis analysis = analyse(board.position);
    EXPECT_FALSE(analysis.exact);
    EXPECT_GT(analysis.safe.back().row, 280);
    expectSound(analysis, board.position, board.layout);
}

TEST(Analysis, MatchesThePublishedPositions) {
    SKIP_WITHOUT_SHARED_DATA();
    int checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(sharedFolder() / "positions")) {
        std::filesystem::path file = entry.path();
        if (file.extension() != ".txt" || file.stem() == "expert-stream") continue;
        SCOPED_TRACE(file.string());
        const Position position = positionFrom(contentsOf(file));
        ++checked;
        if (file.stem().string().ends_with("impossible")) {
            EXPECT_THAT(refusalOf([&] { return analyse(position); }), HasSubstr("impossible"));
            continue;
        }
        const Analysis analysis = analyse(position);
        EXPECT_TRUE(analysis.exact);
        std::istringstream expected(contentsOf(file.replace_extension(".prob")));
        for (const Cell cell : position.grid()) {
            std::string odds;
            ASSERT_TRUE(expected >> odds);
            if (odds == "-") continue;
            ASSERT_NEAR(analysis.odds[cell], std::stod(odds), 1e-9);
            ASSERT_EQ(std::ranges::binary_search(analysis.safe, cell), std::stod(odds) == 0);
            ASSERT_EQ(std::ranges::binary_search(analysis.mines, cell), std::stod(odds) == 1);
        }
    }
    EXPECT_GE(checked, 35);
}

}  // namespace
}  // namespace minesweeper
