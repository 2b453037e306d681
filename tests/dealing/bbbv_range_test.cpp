#include "engine/bbbv_range.hpp"

#include <gmock/gmock.h>

#include "dealing/deal.hpp"
#include "dealing/random_deal.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

TEST(BbbvRange, IsReadAsPeopleTypeItAndRefusedOtherwise) {
    for (const char* const text : {"10-20", " 10 - 20 ", "10–20", "１０－２０"}) {
        EXPECT_EQ(parseBbbvRange(text), (BbbvRange{10, 20})) << text;
    }
    EXPECT_EQ(parseBbbvRange("7"), (BbbvRange{7, 7}));
    for (const char* const text : {"", "-", "abc", "20-10", "0-5", "-5", "5-", "1-2-3", "1-99999999999"}) {
        EXPECT_THROW((void)parseBbbvRange(text), UserError) << text;
    }
}

TEST(BbbvRange, HoldsUnderEachRulesAndForRepairedBoards) {
    for (const Named<Rules>& rules : rulesNames) {
        const DealRequest request{.difficulty = beginner, .rules = rules.value, .seed = Seed{5}, .bbbv = {{25, 27}}};
        EXPECT_TRUE(request.acceptsBbbvOf(deal(request).value())) << rules.name;
    }
    const DealRequest dense{.difficulty = {{9, 9}, 25}, .rules = Rules::NoGuess, .start = {4, 4}, .bbbv = {{30, 32}}};
    ASSERT_FALSE(isDealtByRejection(dense.difficulty));
    EXPECT_THAT(metricsOf(deal(dense).value()).bbbv, testing::AllOf(testing::Ge(30), testing::Le(32)));
}

TEST(BbbvRange, ThatTakesEveryBoardLeavesTheSeedsBoardAsItIs) {
    DealRequest request{.difficulty = expert, .seed = Seed{7}};
    const Layout plain = dealRandom(request);
    request.bbbv = {1, 381};
    EXPECT_EQ(deal(request), plain);
}

TEST(BbbvRange, OutOfReachGivesNoBoardAndASearchCanBeStopped) {
    EXPECT_FALSE(deal({.difficulty = expert, .bbbv = {{382, 400}}}));
    EXPECT_THROW(checkReachable({382, 400}, expert), UserError);

    std::stop_source source;
    double furthest = 0;
    const auto stopAtOnce = [&](double share) {
        furthest = share;
        source.request_stop();
    };
    EXPECT_FALSE(deal({.difficulty = expert, .bbbv = {{1, 2}}}, source.get_token(), stopAtOnce));
    EXPECT_LT(furthest, 0.02);
}

}  // namespace
}  // namespace minesweeper
