#pragma once

#include <chrono>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/message.hpp"

namespace minesweeper::store {

/// The store's warnings that have not been shown yet, oldest first. Any thread may use it.
class WarningQueue {
public:
    /// Adds a warning, and returns whether it did. It skips one that is waiting or was added in the last minute,
    /// because a read may fail at every frame.
    bool add(const Message& message);
    [[nodiscard]] std::optional<Message> takeOldest();

private:
    struct Added {
        Message message;
        std::chrono::steady_clock::time_point when;
    };

    std::mutex mutex_;
    std::deque<Message> waiting_;
    std::vector<Added> recent_;
};

}  // namespace minesweeper::store
