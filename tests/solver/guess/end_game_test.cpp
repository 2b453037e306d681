#include "solver/guess/end_game.hpp"

#include <gmock/gmock.h>

#include <array>
#include <map>

#include "solver/guess/decision.hpp"
#include "solver/guess/guess.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"

namespace minesweeper {
namespace {

/// Perfect play straight from the definition, with a set of layouts as a bit for each.
class PerfectPlayer {
public:
    explicit PerfectPlayer(std::vector<Layout> layouts) : layouts_(std::move(layouts)) {}

    int winsAmong(std::uint64_t set) {
        if (const auto known = wins_.find(set); known != wins_.end()) return known->second;
        int most = 1;
        for (const Cell cell : layouts_.front().grid()) most = std::max(most, winsAfter(cell, set));
        wins_[set] = most;
        return most;
    }

private:
    int winsAfter(Cell cell, std::uint64_t set) {
        std::array<std::uint64_t, 9> byNumber{};
        for (int each = 0; each < sizeOf(layouts_); ++each) {
            const std::uint64_t bit = std::uint64_t{1} << each;
            if ((set & bit) != 0 && !layouts_[each].isMine(cell)) byNumber[layouts_[each].numberAt(cell)] |= bit;
        }
        int wins = 0;
        for (const std::uint64_t part : byNumber) {
            if (part != 0 && part != set) wins += winsAmong(part);
        }
        return wins;
    }

    std::vector<Layout> layouts_;
    std::map<std::uint64_t, int> wins_;
};

TEST(EndGame, CountsTheWinsOfPerfectPlay) {
    Random random(Seed{8});
    for (int checked = 0; checked < 25;) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        CountedPosition stuck(knowledgeFrom(position, analysis));
        ASSERT_TRUE(stuck.countForLookAhead());
        const LayoutList list = listLayouts(stuck).value();
        if (!analysis.safe.empty() || list.layouts.size() < 12 || list.layouts.size() > 36) continue;
        ++checked;
        const std::vector<Layout> layouts = everyLayoutOf(position);
        ASSERT_EQ(list.layouts.size(), layouts.size());
        ASSERT_EQ(searchEndGame(stuck.knowledge(), list).value().wins,
                  PerfectPlayer(layouts).winsAmong((std::uint64_t{1} << layouts.size()) - 1))
            << toText(position);
    }
}

TEST(EndGame, NarrowlyWinsNoMoreThanPerfectPlayAndNearlyAsMany) {
    Random random(Seed{9});
    int narrowWins = 0;
    int perfectWins = 0;
    for (int checked = 0; checked < 25;) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        CountedPosition stuck(knowledgeFrom(position, analysis));
        ASSERT_TRUE(stuck.countForLookAhead());
        const LayoutList list = listLayouts(stuck).value();
        if (!analysis.safe.empty() || list.layouts.size() < 30 || list.layouts.size() > 200) continue;
        ++checked;
        const int narrow = searchEndGameNarrowly(stuck.knowledge(), list, {}).value().wins;
        const int perfect = searchEndGame(stuck.knowledge(), list).value().wins;
        ASSERT_LE(narrow, perfect) << toText(position);
        narrowWins += narrow;
        perfectWins += perfect;
    }
    EXPECT_GT(narrowWins, 0.97 * perfectWins);
}

TEST(EndGame, NarrowlyPrefersAFavouriteOnlyAmongEquals) {
    const Position position({{3, 3}, 1});
    CountedPosition stuck{Knowledge(position)};
    ASSERT_TRUE(stuck.countForLookAhead());
    const Knowledge& knowledge = stuck.knowledge();
    const LayoutList list = listLayouts(stuck).value();
    const auto choiceWith = [&](Cell favourite) {
        const std::array preferred{knowledge.spotOf(favourite)};
        return knowledge.cellAt(searchEndGameNarrowly(knowledge, list, preferred).value().spot);
    };

    EXPECT_EQ(choiceWith({2, 2}), (Cell{2, 2}));
    EXPECT_EQ(choiceWith({0, 2}), (Cell{0, 2}));
    EXPECT_NE(choiceWith({1, 1}), (Cell{1, 1}));
}

TEST(EndGame, NarrowlyAnswersWhereAFullSearchPassesItsBound) {
    CountedPosition stuck{Knowledge(Position({{5, 4}, 5}))};
    ASSERT_TRUE(stuck.countForLookAhead());
    const LayoutList list = listLayouts(stuck).value();

    EXPECT_FALSE(searchEndGame(stuck.knowledge(), list));
    EXPECT_THAT(searchEndGameNarrowly(stuck.knowledge(), list, {}).value().wins,
                testing::AllOf(testing::Gt(0), testing::Lt(sizeOf(list.layouts) * 3 / 4)));
}

TEST(EndGame, PlaysAnEnclosedRegionWhileTheBoardHasManyLayouts) {
    // The 1 has its mine in one of the three cells of the corner, and the other numbers wall those in with mines.
    Position position({{16, 8}, 24});
    position.set({0, 0}, Tile::One);
    for (const Cell cell : {Cell{3, 0}, Cell{0, 3}}) position.set(cell, Tile::Five);
    position.set({3, 3}, Tile::Eight);
    CountedPosition stuck(knowledgeFrom(position, analyse(position)));
    ASSERT_TRUE(stuck.countForLookAhead());

    const LayoutList region = listEnclosedRegion(stuck).value();

    EXPECT_EQ(region.spots.size(), 3U);
    EXPECT_EQ(region.layouts.size(), 3U);
    EXPECT_THAT(region.spots, testing::Contains(decideGuess(stuck).value().spot));
}

}  // namespace
}  // namespace minesweeper
