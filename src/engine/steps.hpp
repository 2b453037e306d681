#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <stop_token>
#include <utility>

namespace minesweeper {

/// A coroutine yields this to end a step, so that other work can have a turn.
struct EndOfStep {};

/// The part of `Steps` that does not depend on the type of its value. It owns the coroutine.
class StepsBase {
public:
    StepsBase(StepsBase&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)), promise_(other.promise_) {}
    StepsBase& operator=(StepsBase&&) = delete;
    ~StepsBase() {
        if (handle_) handle_.destroy();
    }

    /// Runs one step, and returns whether it was the last.
    bool step() {
        if (promise_->awaited != nullptr) {
            if (promise_->awaited->step()) promise_->awaited = nullptr;
            return false;
        }
        handle_.resume();
        return handle_.done();
    }

    [[nodiscard]] bool await_ready() const { return false; }
    template <typename Promise>
    void await_suspend(std::coroutine_handle<Promise> waiting) {
        waiting.promise().awaited = this;
    }

protected:
    struct PromiseBase {
        std::exception_ptr failure;
        StepsBase* awaited = nullptr;  ///< Gets the steps until it has ended.

        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(EndOfStep /*unused*/) { return {}; }
        void unhandled_exception() { failure = std::current_exception(); }
    };

    StepsBase(std::coroutine_handle<> handle, PromiseBase& promise) : handle_(handle), promise_(&promise) {}

    PromiseBase& runToEnd() {
        while (!handle_.done()) step();
        if (promise_->failure) std::rethrow_exception(promise_->failure);
        return *promise_;
    }

private:
    std::coroutine_handle<> handle_;
    PromiseBase* promise_;
};

/// Slow work that returns a `Value` and can be run a step at a time, as it must be where there are no threads. It is a
/// coroutine: `co_yield EndOfStep{}` ends a step, and `co_await` runs the steps of other such work and gives its value.
/// Nothing runs before the first step, so whatever the coroutine takes by reference must outlive it.
template <typename Value>
class [[nodiscard]] Steps : public StepsBase {
public:
    struct promise_type : PromiseBase {
        promise_type() = default;  // No aggregate, or the coroutine's arguments could initialise it.

        std::optional<Value> value;

        Steps get_return_object() { return Steps(*this); }
        void return_value(Value result) { value.emplace(std::move(result)); }
    };

    /// Runs all remaining steps and returns the value. Throws what the work threw.
    [[nodiscard]] Value finish() { return std::move(*static_cast<promise_type&>(runToEnd()).value); }

    /// Like `finish`, but returns nothing if a stop is requested before the last step.
    [[nodiscard]] std::optional<Value> finishUnlessStopped(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (step()) return finish();
        }
        return std::nullopt;
    }

    Value await_resume() { return finish(); }

private:
    explicit Steps(promise_type& promise)
        : StepsBase(std::coroutine_handle<promise_type>::from_promise(promise), promise) {}
};

}  // namespace minesweeper
