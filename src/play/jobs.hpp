#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/message.hpp"

namespace minesweeper {

/// A claim on work in the background. Dropping it cancels the work, without waiting, and its result never arrives.
using Job = std::shared_ptr<void>;

/// Runs slow work off the input path, and hands each result back on the loop's own thread.
class Jobs {
public:
    explicit Jobs(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// Gets the cause when work refuses or runs out of memory.
    using OnFailure = std::function<void(const Message&)>;

    /// `work` takes a stop token, and must own all that it uses. `done` takes what it returned. Without `failed`, a
    /// failure is thrown as a refusal when it is delivered.
    template <typename Work, typename Done>
    [[nodiscard]] Job start(Work work, Done done, const OnFailure& failed = nullptr) {
        return launch(
            [work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable -> Delivery {
                return [result = work(stop), done = std::move(done)]() mutable { done(std::move(result)); };
            },
            failed);
    }

    /// Hands one result to its `done`.
    using Delivery = std::function<void()>;
    /// Null if no work has ended. One at a time, because one result can close the screen that waits for another.
    [[nodiscard]] Delivery takeResult();
    /// Returns whether there was any to wait for.
    bool waitForAll();

private:
    struct Running {
        Delivery delivery;
        std::atomic<bool> hasEnded = false;
        std::weak_ptr<void> claim;
        std::jthread thread;
    };

    Job launch(std::function<Delivery(const std::stop_token&)> work, OnFailure failed);
    /// Returns false if the work was cancelled before its turn came.
    bool waitForTurn(const std::stop_token& stop);
    void endTurn(const std::stop_token& stop);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable_any turnEnded_;
    std::vector<std::stop_token> atWork_;
    std::list<Running> running_;
};

}  // namespace minesweeper
