#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "support/namespaces.hpp"

namespace minesweeper {

/// Waits for `condition`. The limit is there to end a failing test, not to time the program.
inline bool eventually(const std::function<bool()>& condition, std::chrono::seconds limit = std::chrono::seconds(30)) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace minesweeper
