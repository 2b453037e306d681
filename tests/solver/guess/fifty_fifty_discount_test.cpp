#include "solver/guess/fifty_fifty_discount.hpp"

#include <gmock/gmock.h>

#include "solver/odds/analysis.hpp"
#include "support/boards.hpp"
#include "support/every_layout.hpp"

namespace minesweeper {
namespace {

TEST(FiftyFiftyDiscounts, CreditAPairAndItsWitnessesWithTheLayoutsThatItWouldLose) {
    const Position position = positionFrom("7x1/3\n?1?????");
    const std::vector<Layout> layouts = everyLayoutOf(position);
    const auto lost = std::ranges::count_if(layouts, [](const Layout& layout) {
        return layout.isMine({4, 0}) && layout.isMine({5, 0}) && !layout.isMine({6, 0});
    });
    CountedPosition stuck{Knowledge(position)};
    ASSERT_TRUE(stuck.countForLookAhead());
    CountedPosition trial(stuck.knowledge());
    Budget budget;

    const std::vector<FiftyFiftyDiscount> discount = fiftyFiftyDiscounts(stuck, trial, budget);

    // The last cell lies only in the pair with 5,0, whose one witness is 4,0.
    const double share = static_cast<double>(lost) / sizeOf(layouts);
    EXPECT_GT(share, 0);
    EXPECT_NEAR(discount[stuck.knowledge().spotOf({6, 0})].asPart, share, 1e-12);
    EXPECT_NEAR(discount[stuck.knowledge().spotOf({4, 0})].asWitness, share, 1e-12);
    EXPECT_EQ(discount[stuck.knowledge().spotOf({0, 0})].asPart, 0);
}

}  // namespace
}  // namespace minesweeper
