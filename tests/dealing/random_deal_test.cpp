#include "dealing/random_deal.hpp"

#include <gmock/gmock.h>

#include "support/boards.hpp"
#include "support/uniformity.hpp"

namespace minesweeper {
namespace {

TEST(RandomDeal, MakesEveryAllowedLayoutEquallyLikely) {
    struct Case {
        int mines;
        FirstClick firstClick;
        Cell start;
        std::size_t layouts;
    };
    for (const Case each : {Case{3, FirstClick::Opening, {0, 0}, 56}, Case{3, FirstClick::Opening, {3, 2}, 56},
                            Case{2, FirstClick::Opening, {2, 2}, 15}, Case{2, FirstClick::Safe, {1, 1}, 55},
                            Case{9, FirstClick::Opening, {1, 1}, 55}}) {
        std::map<std::vector<Cell>, int> counts;
        for (std::uint64_t seed = 0; seed < 8000; ++seed) {
            ++counts[dealRandom({{{4, 3}, each.mines}, Rules::Random, each.firstClick, each.start, Seed{seed}})
                         .mines()];
        }
        EXPECT_TRUE(looksUniform(counts, each.layouts)) << each.mines << " mines";
    }
}

TEST(RandomDeal, SparesTheFirstCellAtAnyDensityAndOpensWhereThereIsRoom) {
    for (int mines = 1; mines < 25; ++mines) {
        for (const Cell start : Grid{5, 5}) {
            const Layout layout = dealRandom({.difficulty = {{5, 5}, mines}, .start = start, .seed = Seed{7}});
            ASSERT_EQ(layout.mineCount(), mines);
            ASSERT_FALSE(layout.isMine(start));
            ASSERT_EQ(layout.numberAt(start) == 0, mines <= 24 - layout.grid().neighboursOf(start).size());
        }
    }
}

// Players share seeds, so this board must never change, on any platform.
TEST(RandomDeal, IsPinnedToItsSeed) {
    EXPECT_EQ(dealRandom({.difficulty = beginner, .start = {4, 4}, .seed = Seed{1}}),
              layoutFrom({"......*..", ".........", "..**...**", ".*.....*.", "......*..", ".........", ".........",
                          ".......*.", "....*...."}));
}

}  // namespace
}  // namespace minesweeper
