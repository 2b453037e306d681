#include "solver/look_ahead.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "solver/analysis.hpp"
#include "solver/second_move.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"

namespace minesweeper {
namespace {

std::vector<Layout> layoutsShowing(int number, Cell cell, std::vector<Layout> layouts) {
    std::erase_if(layouts, [&](const Layout& each) { return each.isMine(cell) || each.numberAt(cell) != number; });
    return layouts;
}

/// Whether the follow-up has the numbers of `cell`, in their proportions among `layouts`, and adds up to its safety.
bool isSequelOf(Cell cell, const std::vector<Branch>& sequel, const std::vector<Layout>& layouts) {
    const auto safe = std::ranges::count_if(layouts, [&](const Layout& each) { return !each.isMine(cell); });
    const double safety = static_cast<double>(safe) / sizeOf(layouts);
    const auto countOf = [&](const Branch& branch) { return sizeOf(layoutsShowing(branch.number, cell, layouts)); };
    int tried = 0;
    for (const Branch& branch : sequel) tried += countOf(branch);
    return std::ranges::all_of(sequel, [&](const Branch& branch) {
        return countOf(branch) > 0 && std::abs(branch.share - safety * countOf(branch) / tried) < 1e-9;
    });
}

TEST(LookAhead, SharesOutBothMovesAsTheLayoutsDo) {
    Random random(Seed{10});
    for (int sequels = 0; sequels < 100;) {
        const Position position = smallPartlyOpenBoard(random).position;
        const Analysis analysis = analyse(position);
        Reckoning dilemma(knowledgeFrom(position, analysis));
        ASSERT_TRUE(dilemma.reckonDilemma());
        if (!analysis.safe.empty() || dilemma.layouts().toDouble() > 200) continue;
        const std::vector<Layout> layouts = everyLayoutOf(position);
        for (const Prospect& rival : lookAhead(dilemma, tunedAppraiser, {.mostRivals = 3, .margin = 0.5})) {
            for (const Branch& branch : rival.branches) {
                const auto left = layoutsShowing(branch.number, dilemma.knowledge().cellAt(rival.spot), layouts);
                ASSERT_NEAR(branch.share * sizeOf(layouts), sizeOf(left), 1e-9) << toText(position);
                if (branch.sequel.empty()) continue;
                ++sequels;
                bool fitsACell = false;
                for (const Cell cell : position.grid()) fitsACell |= isSequelOf(cell, branch.sequel, left);
                ASSERT_TRUE(fitsACell) << toText(position);
            }
        }
    }
}

TEST(LookAhead, FollowsAGuessOnlyIfItHasRivals) {
    Reckoning dilemma{Knowledge(Position(expert))};
    ASSERT_TRUE(dilemma.reckonDilemma());
    const auto isFollowed = [](const Prospect& prospect) { return !prospect.branches.front().sequel.empty(); };

    const std::vector<Prospect> alone = lookAhead(dilemma, tunedAppraiser, {.margin = 0});
    ASSERT_EQ(alone.size(), 1U);
    EXPECT_FALSE(isFollowed(alone.front()));

    const std::vector<Prospect> rivals = lookAhead(dilemma, tunedAppraiser, {.mostRivals = 2, .margin = 0.9});
    ASSERT_EQ(rivals.size(), 2U);
    EXPECT_GT(rivals.front().winChance, rivals.back().winChance);
    EXPECT_TRUE(std::ranges::all_of(rivals, isFollowed));
}

std::vector<SecondMove> secondMovesAfter(int number, Cell guess, const Reckoning& dilemma) {
    Reckoning trial(dilemma.knowledge());
    trial.knowledge().reveal(trial.knowledge().spotOf(guess), number);
    EXPECT_TRUE(trial.reckonDilemma());
    Reckoning spare(dilemma.knowledge());
    Budget budget;
    return secondMovesIn(trial, dilemma, spare, budget);
}

TEST(SecondMove, IsOneSafeCellOrTwoGuessesOrNoneAfterAWideOpening) {
    using testing::AllOf;
    using testing::Field;
    Reckoning dilemma{Knowledge(Position(expert))};
    ASSERT_TRUE(dilemma.reckonDilemma());

    EXPECT_THAT(secondMovesAfter(0, {0, 0}, dilemma),
                testing::ElementsAre(AllOf(Field(&SecondMove::tellingCells, 3), Field(&SecondMove::odds, 0))));
    const auto isUntouchedGuess = Field(&SecondMove::odds, testing::DoubleNear(98.0 / 476, 1e-12));
    EXPECT_THAT(secondMovesAfter(1, {0, 0}, dilemma), testing::ElementsAre(isUntouchedGuess, isUntouchedGuess));
    EXPECT_THAT(secondMovesAfter(0, {9, 9}, dilemma), testing::IsEmpty());
}

}  // namespace
}  // namespace minesweeper
