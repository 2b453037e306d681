#include "solver/traps.hpp"

#include <gmock/gmock.h>

#include "solver/analysis.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"

namespace minesweeper {
namespace {

TEST(Traps, CreditAPairAndItsWitnessesWithTheLayoutsThatItWouldLose) {
    const Position position = positionFrom("7x1/3\n?1?????");
    const std::vector<Layout> layouts = everyLayoutOf(position);
    const auto lost = std::ranges::count_if(layouts, [](const Layout& layout) {
        return layout.isMine({4, 0}) && layout.isMine({5, 0}) && !layout.isMine({6, 0});
    });
    Reckoning dilemma{Knowledge(position)};
    ASSERT_TRUE(dilemma.reckonDilemma());
    Reckoning trial(dilemma.knowledge());
    Budget budget;

    const std::vector<TrapRelief> relief = reliefFromTraps(dilemma, trial, budget);

    // The last cell lies only in the pair with 5,0, whose one witness is 4,0.
    const double share = static_cast<double>(lost) / sizeOf(layouts);
    EXPECT_GT(share, 0);
    EXPECT_NEAR(relief[dilemma.knowledge().spotOf({6, 0})].asPart, share, 1e-12);
    EXPECT_NEAR(relief[dilemma.knowledge().spotOf({4, 0})].asWitness, share, 1e-12);
    EXPECT_EQ(relief[dilemma.knowledge().spotOf({0, 0})].asPart, 0);
}

}  // namespace
}  // namespace minesweeper
