#include "engine/steps.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>

#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

Steps<int> adding(int steps, const std::shared_ptr<int>& total) {
    const std::shared_ptr<int> held = total;  // NOLINT(performance-unnecessary-copy-initialization)
    if (steps < 0) throw std::out_of_range("steps");
    for (int step = 0; step < steps; ++step) {
        ++*held;
        co_yield EndOfStep{};
    }
    co_return *held;
}

Steps<int> addingTwice(int steps, const std::shared_ptr<int>& total) {
    const int first = co_await adding(steps, total);
    const int second = co_await adding(steps, total);
    co_return 100 * first + second;
}

TEST(Steps, AwaitedWorkKeepsItsOwnSteps) {
    const auto total = std::make_shared<int>(0);
    Steps<int> work = addingTwice(3, total);
    for (int before = 0; !work.step(); before = *total) EXPECT_LE(*total - before, 1);
    EXPECT_EQ(work.finish(), 306);
}

TEST(Steps, AFailureOfAwaitedWorkReachesTheCaller) {
    EXPECT_THROW((void)addingTwice(-1, nullptr).finish(), std::out_of_range);
}

TEST(Steps, UnfinishedWorkLetsGoOfAllThatItHolds) {
    const auto total = std::make_shared<int>(0);
    {
        Steps<int> work = addingTwice(3, total);
        while (*total < 2) work.step();
        EXPECT_EQ(total.use_count(), 2);
    }
    EXPECT_EQ(total.use_count(), 1);
}

}  // namespace
}  // namespace minesweeper
