#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <utility>

namespace minesweeper {

/// What a coroutine yields where other work may have a turn.
struct StepEnds {};

/// Long work that gives a `Value`, and can be done a step at a time, as it must where there are no threads. It is a
/// coroutine: `co_yield StepEnds{}` ends a step, and `co_await` takes the steps of other such work and gives its value.
/// Nothing runs before the first step, so what it refers to must outlive it.
template <typename Value>
class [[nodiscard]] Steps {
public:
    struct promise_type {
        std::optional<Value> value;
        std::exception_ptr failure;
        std::function<bool()> stepAwaited;

        Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(StepEnds /*unused*/) { return {}; }
        void return_value(Value result) { value.emplace(std::move(result)); }
        void unhandled_exception() { failure = std::current_exception(); }
    };

    Steps(Steps&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    Steps& operator=(Steps&&) = delete;
    ~Steps() {
        if (handle_) handle_.destroy();
    }

    /// Returns whether that was the last.
    bool step() {
        std::function<bool()>& stepAwaited = handle_.promise().stepAwaited;
        if (stepAwaited) {
            if (stepAwaited()) stepAwaited = nullptr;
            return false;
        }
        handle_.resume();
        return handle_.done();
    }

    /// Takes all steps that are left. Throws what the work threw.
    [[nodiscard]] Value finish() {
        while (!handle_.done()) step();
        promise_type& promise = handle_.promise();
        if (promise.failure) std::rethrow_exception(promise.failure);
        return std::move(*promise.value);
    }

    /// Nothing if it is stopped first.
    [[nodiscard]] std::optional<Value> finishUnless(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (step()) return finish();
        }
        return std::nullopt;
    }

    [[nodiscard]] bool await_ready() const { return false; }
    template <typename Promise>
    void await_suspend(std::coroutine_handle<Promise> waiting) {
        waiting.promise().stepAwaited = [this] { return step(); };
    }
    Value await_resume() { return finish(); }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Steps(Handle handle) : handle_(handle) {}

    Handle handle_;
};

}  // namespace minesweeper
