#pragma once

#include <chrono>
#include <optional>

namespace minesweeper {

using namespace std::chrono_literals;

/// When something happened, on the front end's steady clock. Changing the system's time does not move it.
using Instant = std::chrono::time_point<std::chrono::steady_clock, std::chrono::milliseconds>;

[[nodiscard]] constexpr std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other) {
    return one && (!other || *one < *other) ? one : other;
}

}  // namespace minesweeper
