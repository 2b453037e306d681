#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>
#include <utility>

#include "engine/message.hpp"
#include "engine/steps.hpp"

namespace minesweeper {

/// A claim on work in the background. Dropping it cancels the work, without waiting, and its result never arrives.
using Job = std::shared_ptr<void>;

/// Runs slow work off the input path, and hands each result back on the loop's own thread. Where there are no
/// threads, the work runs between frames.
class Jobs {
public:
    explicit Jobs(std::function<void()> wake);
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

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

    /// The same for `work` that gives `Steps`, between which frames can come, and dropping the job ends it. The steps
    /// may refer to what `work` owns, and to the stop token.
    template <typename Work, typename Done>
    [[nodiscard]] Job startInSteps(Work work, Done done, const OnFailure& failed = nullptr) {
        using WorkSteps = std::invoke_result_t<Work&, const std::stop_token&>;
        return launch(
            [work = std::move(work), done = std::move(done),
             steps = std::shared_ptr<WorkSteps>()](const std::stop_token& stop) mutable -> Delivery {
                if (!steps) steps = std::make_shared<WorkSteps>(work(stop));
                if (!steps->step()) return nullptr;
                return [result = steps->finish(), done = std::move(done)]() mutable { done(std::move(result)); };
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
    /// Gives null while there is more to do. It gets the same token each time, which outlives it.
    using NextStep = std::function<Delivery(const std::stop_token&)>;
    class Runner;

    Job launch(NextStep step, OnFailure failed);
    /// A failure ends the work, and is what is delivered.
    [[nodiscard]] static Delivery tryStep(const NextStep& step, const OnFailure& failed, const std::stop_token& stop);

    std::unique_ptr<Runner> runner_;
};

}  // namespace minesweeper
