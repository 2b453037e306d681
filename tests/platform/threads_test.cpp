#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "support/namespaces.hpp"

namespace minesweeper {
namespace {

// Each round drops a callback while another thread runs it. With the wrong semaphore this never ends on Windows.
TEST(Threads, StopWhileTheyDropTheirStopCallback) {
    constexpr int rounds = 3000;
    std::atomic<int> callbacksEnded = 0;
    for (int round = 0; round < rounds; ++round) {
        std::atomic<bool> isWaiting = false;
        const std::jthread worker([&](const std::stop_token& stop) {
            std::atomic<bool> isCalled = false;
            const std::stop_callback callback(stop, [&] {
                isCalled = true;
                for (int turn = 0; turn < round % 32; ++turn) std::this_thread::yield();
                ++callbacksEnded;
            });
            isWaiting = true;
            while (!isCalled) std::this_thread::yield();
        });
        while (!isWaiting) std::this_thread::yield();
    }
    EXPECT_EQ(callbacksEnded, rounds);
}

}  // namespace
}  // namespace minesweeper
