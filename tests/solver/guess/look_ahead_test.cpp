#include "solver/guess/look_ahead.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "solver/guess/second_move.hpp"
#include "solver/odds/analysis.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"

namespace minesweeper {
namespace {

std::vector<Layout> layoutsShowing(int number, Cell cell, std::vector<Layout> layouts) {
    std::erase_if(layouts, [&](const Layout& each) { return each.isMine(cell) || each.numberAt(cell) != number; });
    return layouts;
}

/// Whether the follow-up has the numbers of `cell`, in their proportions among `layouts`, and adds up to its safety.
bool isFollowUpOf(Cell cell, const std::vector<Branch>& followUp, const std::vector<Layout>& layouts) {
    const auto safe = std::ranges::count_if(layouts, [&](const Layout& each) { return !each.isMine(cell); });
    const double safety = static_cast<double>(safe) / sizeOf(layouts);
    const auto countOf = [&](const Branch& branch) { return sizeOf(layoutsShowing(branch.number, cell, layouts)); };
    int tried = 0;
    for (const Branch& branch : followUp) tried += countOf(branch);
    return std::ranges::all_of(followUp, [&](const Branch& branch) {
        return countOf(branch) > 0 && std::abs(branch.share - safety * countOf(branch) / tried) < 1e-9;
    });
}

TEST(LookAhead, SharesOutBothMovesAsTheLayoutsDo) {
    Random random(Seed{10});
    for (int followUps = 0; followUps < 100;) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        CountedPosition stuck(knowledgeFrom(position, analysis));
        ASSERT_TRUE(stuck.countForLookAhead());
        if (!analysis.safe.empty() || stuck.layouts().toDouble() > 200) continue;
        const std::vector<Layout> layouts = everyLayoutOf(position);
        for (const RatedGuess& contender : lookAhead(stuck, tunedNetwork, {.mostGuesses = 3, .margin = 0.5})) {
            for (const Branch& branch : contender.branches) {
                const auto left = layoutsShowing(branch.number, stuck.knowledge().cellAt(contender.spot), layouts);
                ASSERT_NEAR(branch.share * sizeOf(layouts), sizeOf(left), 1e-9) << toText(position);
                if (branch.followUp.empty()) continue;
                ++followUps;
                bool fitsACell = false;
                for (const Cell cell : position.grid()) fitsACell |= isFollowUpOf(cell, branch.followUp, left);
                ASSERT_TRUE(fitsACell) << toText(position);
            }
        }
    }
}

TEST(LookAhead, FollowsAGuessOnlyIfOthersComeClose) {
    CountedPosition stuck{Knowledge(Position(expert))};
    ASSERT_TRUE(stuck.countForLookAhead());
    const auto isFollowed = [](const RatedGuess& rated) { return !rated.branches.front().followUp.empty(); };

    const std::vector<RatedGuess> alone = lookAhead(stuck, tunedNetwork, {.margin = 0});
    ASSERT_EQ(alone.size(), 1U);
    EXPECT_FALSE(isFollowed(alone.front()));

    const std::vector<RatedGuess> shortlist = lookAhead(stuck, tunedNetwork, {.mostGuesses = 2, .margin = 0.9});
    ASSERT_EQ(shortlist.size(), 2U);
    EXPECT_GT(shortlist.front().winChance, shortlist.back().winChance);
    EXPECT_TRUE(std::ranges::all_of(shortlist, isFollowed));
}

std::vector<SecondMove> secondMovesAfter(int number, Cell guess, const CountedPosition& stuck) {
    CountedPosition trial(stuck.knowledge());
    trial.knowledge().reveal(trial.knowledge().spotOf(guess), number);
    EXPECT_TRUE(trial.countForLookAhead());
    CountedPosition spare(stuck.knowledge());
    Budget budget;
    return secondMovesIn(trial, stuck, spare, budget);
}

TEST(SecondMove, IsOneSafeCellOrTwoGuessesOrNoneAfterAWideOpening) {
    using testing::AllOf;
    using testing::Field;
    CountedPosition stuck{Knowledge(Position(expert))};
    ASSERT_TRUE(stuck.countForLookAhead());

    EXPECT_THAT(secondMovesAfter(0, {0, 0}, stuck),
                testing::ElementsAre(AllOf(Field(&SecondMove::informativeCells, 3), Field(&SecondMove::odds, 0))));
    const auto isUntouchedGuess = Field(&SecondMove::odds, testing::DoubleNear(98.0 / 476, 1e-12));
    EXPECT_THAT(secondMovesAfter(1, {0, 0}, stuck), testing::ElementsAre(isUntouchedGuess, isUntouchedGuess));
    EXPECT_THAT(secondMovesAfter(0, {9, 9}, stuck), testing::IsEmpty());
}

}  // namespace
}  // namespace minesweeper
