#include <gmock/gmock.h>

#include "dealing/redeal.hpp"
#include "engine/game.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"
#include "support/every_pocket.hpp"
#include "support/hard_positions.hpp"
#include "support/pocket_taker.hpp"
#include "support/uniformity.hpp"

namespace minesweeper {
namespace {

Neighbours justThese(std::initializer_list<Cell> cells) {
    Neighbours targets;
    for (const Cell cell : cells) targets.add(cell);
    return targets;
}

bool spares(const Layout& layout, const Neighbours& targets) {
    return std::ranges::none_of(targets, [&](Cell cell) { return layout.isMine(cell); });
}

/// The layouts that fair rules may deal, by the definition: none when the move stands.
std::vector<Layout> fairLayouts(const PartlyOpenBoard& board, const Neighbours& targets) {
    std::vector<Layout> layouts = everyLayoutOf(board.position);
    const auto isNeedlessHit = [&](Cell cell) {
        return board.layout.isMine(cell) && smallestPocketsOf(board.position)[cell].empty();
    };
    bool hasSafeCell = false;
    for (const Cell cell : board.position.grid()) {
        if (board.position.isCovered(cell) && shareWithMineAt(layouts, cell) == 0) hasSafeCell = true;
    }
    if (hasSafeCell && std::ranges::any_of(targets, isNeedlessHit)) return {};
    std::erase_if(layouts,
                  [&](const Layout& layout) { return spares(board.layout, targets) || !spares(layout, targets); });
    return layouts;
}

/// One cell, or now and then several, as a chord has.
Neighbours someTargets(const Position& position, Random& random) {
    Neighbours targets;
    const int most = random.below(3) == 0 ? 3 : 1;
    for (const Cell cell : position.grid()) {
        if (position.isCovered(cell) && targets.size() < most && random.below(3) == 0) targets.add(cell);
    }
    return targets;
}

TEST(FairRules, DealAgainExactlyWhenAForcedGuessWouldLose) {
    Random random(Seed{1});
    int dealt = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        const PartlyOpenBoard board = smallPartlyOpenBoard(random);
        const Neighbours targets = someTargets(board.position, random);
        const std::vector<Layout> allowed = fairLayouts(board, targets);
        const Ruling ruling = ruleFairly(board.position, board.layout, targets, random);
        if (allowed.empty()) {
            ASSERT_TRUE(std::holds_alternative<MoveStands>(ruling)) << toText(board.position);
        } else {
            ASSERT_THAT(allowed, testing::Contains(std::get<Layout>(ruling))) << toText(board.position);
            ++dealt;
        }
    }
    EXPECT_GT(dealt, 100);
}

TEST(FairRules, MakeEveryFittingLayoutEquallyLikely) {
    Random random(Seed{2});
    for (int checked = 0; checked < 12;) {
        const PartlyOpenBoard board = smallPartlyOpenBoard(random);
        const Neighbours targets = someTargets(board.position, random);
        const std::size_t layouts = fairLayouts(board, targets).size();
        if (layouts < 10 || layouts > 60 || std::ranges::count_if(board.position.tiles(), isOpen) < 3) continue;
        ++checked;
        std::map<std::vector<Cell>, int> counts;
        for (std::size_t draw = 0; draw < 30 * layouts; ++draw) {
            ++counts[std::get<Layout>(ruleFairly(board.position, board.layout, targets, random)).mines()];
        }
        EXPECT_TRUE(looksUniform(counts, layouts)) << toText(board.position);
    }
}

TEST(FairRules, SpareAChordOverAWrongFlag) {
    const Game game = gameFrom({"f*", "11"});
    Random random(Seed{1});
    const Neighbours targets = targetsOf(game.position(), {MoveKind::Chord, {0, 1}});
    EXPECT_EQ(std::get<Layout>(ruleFairly(game.position(), *game.layout(), targets, random)), layoutFrom({"*.", ".."}));
}

TEST(FairRules, SpareAGuessInAPocketBesideSafeCells) {
    const Game game = gameFrom({"*10001*??", "?10001???"});
    Random random(Seed{1});
    const Ruling ruling = ruleFairly(game.position(), *game.layout(), justThese({{0, 0}}), random);
    EXPECT_TRUE(std::get<Layout>(ruling).isMine({0, 1}));
}

TEST(FairRules, NeverBeatAPlayerWhoTakesEveryPocketAtOnce) {
    int spared = 0;
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        const PocketGame game = playTakingEveryPocket(expert, Seed{seed});
        EXPECT_TRUE(game.isWon) << seed;
        spared += game.sparedBesideSafeCells;
    }
    EXPECT_GT(spared, 0);
}

TEST(FairRules, SayWhenThePositionIsTooComplex) {
    // Every number is a 2, so nothing is provable nearby, and the lattice is far too wide to sweep.
    Position position({{81, 81}, 1640});
    std::vector<Cell> mines;
    for (const Cell cell : position.grid()) {
        if (isOnLattice(cell)) position.set(cell, Tile::Two);
        if (cell.column % 2 == 0 && cell.row % 2 == 1) mines.push_back(cell);
    }
    Random random(Seed{1});
    const Ruling ruling = ruleFairly(position, Layout(position.grid(), mines), justThese({{0, 1}}), random);
    EXPECT_TRUE(std::holds_alternative<TooComplex>(ruling));
}

}  // namespace
}  // namespace minesweeper
