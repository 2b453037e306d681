#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

#include "engine/message.hpp"
#include "engine/steps.hpp"

namespace minesweeper::jobs {

/// A handle to work in the background. Dropping it cancels the work, without waiting, and its result never arrives.
using Job = std::shared_ptr<void>;

/// Runs slow work in the background, and hands each result back on the thread of the event loop. Where there are no
/// threads, the work runs between frames.
class Jobs {
public:
    /// `wake` is called, from any thread, when a result is ready for `takeResult`.
    explicit Jobs(std::function<void()> wake);
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

    /// Receives the cause when work throws UserError or runs out of memory.
    using OnFailure = std::function<void(const Message&)>;

    /// Starts `work`, which takes a stop token and must own all that it uses. `done` receives what it returned. Without
    /// `failed`, a failure is thrown as UserError when it is delivered.
    template <typename Work, typename Done>
    [[nodiscard]] Job start(Work work, Done done, const OnFailure& failed = nullptr) {
        return launch(std::unique_ptr<Task>(new SingleStepTask<Work, Done>(std::move(work), std::move(done))), failed);
    }

    /// Like `start`, for `work` that returns `Steps`. Frames can be drawn between the steps, and dropping the job ends
    /// it after the current one. The steps may refer to what `work` owns, and to the stop token.
    template <typename Work, typename Done>
    [[nodiscard]] Job startInSteps(Work work, Done done, const OnFailure& failed = nullptr) {
        return launch(std::unique_ptr<Task>(new SteppedTask<Work, Done>(std::move(work), std::move(done))), failed);
    }

    /// Hands one result to its `done`, or one failure to its `failed`.
    using Delivery = std::function<void()>;
    /// Returns the delivery of a job that has ended, or null. It gives one at a time, because one result can close the
    /// screen that waits for another.
    [[nodiscard]] Delivery takeResult();
    /// Blocks until all work has ended, and returns whether there was any.
    bool waitForAll();

private:
    // Virtual classes erase the callers' types, since they compile to far less than a std::function for each lambda.

    /// What a job returned, with the callback that is to receive it.
    struct Result {
        virtual ~Result() = default;
        virtual void deliver() = 0;
    };

    /// A job's work.
    struct Task {
        virtual ~Task() = default;
        /// Returns null while there is more to do. It gets the same token each time, which outlives the task.
        virtual std::unique_ptr<Result> step(const std::stop_token& stop) = 0;
    };

    template <typename Value, typename Done>
    struct ResultOf final : Result {
        ResultOf(Value&& returned, Done&& callback) : value(std::move(returned)), done(std::move(callback)) {}
        void deliver() override { done(std::move(value)); }

        Value value;
        Done done;
    };

    template <typename Value, typename Done>
    static std::unique_ptr<Result> makeResult(Value value, Done& done) {
        return std::unique_ptr<Result>(new ResultOf<Value, Done>(std::move(value), std::move(done)));
    }

    template <typename Work, typename Done>
    struct SingleStepTask final : Task {
        SingleStepTask(Work&& function, Done&& callback) : work(std::move(function)), done(std::move(callback)) {}
        std::unique_ptr<Result> step(const std::stop_token& stop) override { return makeResult(work(stop), done); }

        Work work;
        Done done;
    };

    template <typename Work, typename Done>
    struct SteppedTask final : Task {
        SteppedTask(Work&& function, Done&& callback) : work(std::move(function)), done(std::move(callback)) {}
        std::unique_ptr<Result> step(const std::stop_token& stop) override {
            if (!steps) steps.emplace(work(stop));
            return steps->step() ? makeResult(steps->finish(), done) : nullptr;
        }

        Work work;
        Done done;
        /// Last, so that it is destroyed before what it refers to.
        std::optional<decltype(work(std::declval<const std::stop_token&>()))> steps;
    };

    /// Schedules the tasks. The desktop and the browser each have their own.
    class Runner;

    Job launch(std::unique_ptr<Task> task, const OnFailure& failed);
    /// Runs one step, and returns null while there is more to do. A failure ends the work and is what is delivered.
    [[nodiscard]] static Delivery tryStep(Task& task, const OnFailure& failed, const std::stop_token& stop);

    std::unique_ptr<Runner> runner_;
};

}  // namespace minesweeper::jobs
