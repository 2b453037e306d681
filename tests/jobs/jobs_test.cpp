#include "jobs/jobs.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "support/eventually.hpp"

namespace minesweeper {
namespace {

Steps<int> countingTo(int last, std::atomic<int>& count) {
    while (++count != last) co_yield EndOfStep{};
    co_return last;
}

TEST(Jobs, WorkInStepsGoesOnUntilItGivesAValue) {
    std::atomic<int> count = 0;
    Jobs jobs([] {});
    int delivered = 0;
    const Job job = jobs.startInSteps([&](const std::stop_token&) { return countingTo(5, count); },
                                      [&](int result) { delivered = result; });
    jobs.waitForAll();
    jobs.takeResult()();
    EXPECT_EQ(delivered, 5);
}

TEST(Jobs, DroppedWorkInStepsEndsWithoutLookingAtItsToken) {
    std::atomic<int> count = 0;
    Jobs jobs([] {});
    Job job = jobs.startInSteps([&](const std::stop_token&) { return countingTo(-1, count); }, [](int) {});
    ASSERT_TRUE(eventually([&] { return count > 0; }));
    job.reset();
    jobs.waitForAll();
    EXPECT_FALSE(jobs.takeResult());
}

TEST(Jobs, DroppedWorkThatCannotStopDoesNotPileUpAndTheLastStillArrives) {
    std::promise<void> gate;
    const std::shared_future<void> opened = gate.get_future();
    std::atomic<int> begun = 0;
    std::vector<int> delivered;
    Jobs jobs([] {});
    Job job;
    for (int index = 0; index < 30; ++index) {
        job.reset();
        job = jobs.start(
            [&begun, index, opened](const std::stop_token&) {
                ++begun;
                opened.wait();
                return index;
            },
            [&](int result) { delivered.push_back(result); });
        if (index < 2) EXPECT_TRUE(eventually([&] { return begun > index; }));
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    gate.set_value();
    jobs.waitForAll();
    while (const Jobs::Delivery delivery = jobs.takeResult()) delivery();
    EXPECT_EQ(begun, 3);
    EXPECT_EQ(delivered, std::vector{29});
}

TEST(Jobs, WorkThatRunsOutOfMemoryIsRefusedAndTheProgramGoesOn) {
    Jobs jobs([] {});
    const Job job = jobs.start([](const std::stop_token&) -> int { throw std::bad_alloc(); }, [](int) {});
    jobs.waitForAll();
    EXPECT_THROW(jobs.takeResult()(), UserError);
}

}  // namespace
}  // namespace minesweeper
