#pragma once

#include <chrono>
#include <optional>

namespace minesweeper {
using namespace std::chrono_literals;  // Lets every layer above write 200ms.
}

namespace minesweeper::view {

/// When something happened, on the front end's steady clock. Changing the system's time does not move it.
using Instant = std::chrono::time_point<std::chrono::steady_clock, std::chrono::milliseconds>;

[[nodiscard]] constexpr std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other) {
    if (!one) return other;
    if (!other) return one;
    return *one < *other ? one : other;
}

/// The time of the command or the wake-up that is being handled. Only `App` sets it, and nothing else reads a clock.
class LoopTime {
public:
    explicit LoopTime(Instant now) : now_(now) {}

    [[nodiscard]] Instant now() const { return now_; }
    void set(Instant now) { now_ = now; }

private:
    Instant now_;
};

[[nodiscard]] inline Instant steadyNow() {
    return std::chrono::floor<Instant::duration>(std::chrono::steady_clock::now());
}

}  // namespace minesweeper::view
