#include "solver/guess/guess.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <map>

#include "support/boards.hpp"
#include "support/every_layout.hpp"

namespace minesweeper {
namespace {

using testing::AnyOf;
using testing::Optional;

std::optional<Cell> bestIn(const Position& position) { return bestCell(position, analyse(position)); }

int mostWins(const std::vector<Layout>& layouts);

/// How many of `layouts` perfect play wins after revealing `cell`, straight from the definition.
int winsAfterRevealing(Cell cell, const std::vector<Layout>& layouts) {
    std::map<int, std::vector<Layout>> byNumber;
    for (const Layout& layout : layouts) {
        if (!layout.isMine(cell)) byNumber[layout.numberAt(cell)].push_back(layout);
    }
    int wins = 0;
    for (const auto& [number, part] : byNumber) wins += part.size() < layouts.size() ? mostWins(part) : 0;
    return wins;
}

int mostWins(const std::vector<Layout>& layouts) {
    int most = 1;
    if (layouts.size() == 1) return most;
    for (const Cell cell : layouts.front().grid()) most = std::max(most, winsAfterRevealing(cell, layouts));
    return most;
}

TEST(Guess, IsForcedExactlyWhenNoCellIsProvablySafe) {
    EXPECT_EQ(guessIn(analyse(positionFrom("3x2/2\n???\n121"))), Guess::Needless);
    EXPECT_EQ(guessIn(analyse(positionFrom("2x2/1\n??\n11"))), Guess::Forced);
    EXPECT_EQ(guessIn(analyse(positionFrom("2x2/1\n??\n11"), MineTotal::Used, {.transitions = Allowance(0)})),
              Guess::Unknown);
}

TEST(BestCell, IsSafeWhenACellIsAndNothingWhenOnlyMinesAreLeft) {
    EXPECT_EQ(bestIn(positionFrom("3x2/2\n?F?\n121")), (Cell{1, 0}));
    EXPECT_EQ(bestIn(positionFrom("2x1/1\n?1")), std::nullopt);
}

TEST(BestCell, BeginsInACorner) {
    EXPECT_THAT(bestIn(Position(expert)), Optional(AnyOf(Cell{0, 0}, Cell{29, 0}, Cell{0, 15}, Cell{29, 15})));
}

// The numbers leave one mine in 0,0 and 0,1, and wall those in. The untouched cells are far safer.
TEST(BestCell, TakesAnUnavoidableFiftyFiftyAtOnce) {
    Position position({{12, 6}, 18});
    position.set({1, 0}, Tile::Three);
    position.set({1, 1}, Tile::Six);
    position.set({3, 1}, Tile::Eight);
    ASSERT_THAT(analyse(position).mines, testing::IsSupersetOf({Cell{0, 2}, Cell{1, 2}, Cell{2, 2}}));
    EXPECT_THAT(bestIn(position), Optional(AnyOf(Cell{0, 0}, Cell{0, 1})));
}

TEST(BestCell, WinsAsManyLayoutsAsPerfectPlayInSmallEndGames) {
    Random random(Seed{6});
    for (int checked = 0; checked < 150;) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        if (guessIn(analysis) != Guess::Forced) continue;
        const std::vector<Layout> layouts = everyLayoutOf(position);
        if (layouts.size() < 2 || layouts.size() > 12) continue;
        ++checked;
        ASSERT_EQ(winsAfterRevealing(bestCell(position, analysis).value(), layouts), mostWins(layouts))
            << toText(position);
    }
}

TEST(BestCell, IsNeverOpenOrAProvedMine) {
    Random random(Seed{7});
    for (int trial = 0; trial < 300; ++trial) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        const std::optional<Cell> best = bestCell(position, analysis);
        ASSERT_EQ(best.has_value(),
                  std::ranges::count_if(position.tiles(), std::not_fn(isOpen)) > position.mineCount());
        ASSERT_TRUE(!best || (position.isCovered(*best) && analysis.odds[*best] < 1)) << toText(position);
    }
}

TEST(BestCell, IsTheLikeliestSafePastTheBound) {
    const Position position = positionFrom("8x1/2\n?1??????");
    EXPECT_EQ(bestCell(position, analyse(position, MineTotal::Used, {.transitions = Allowance(0)})), (Cell{3, 0}));
}

}  // namespace
}  // namespace minesweeper
