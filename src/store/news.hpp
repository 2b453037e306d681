#pragma once

#include <chrono>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

#include "engine/message.hpp"

namespace minesweeper {

/// What the player has yet to be told, oldest first. Any thread may use it.
class NewsQueue {
public:
    /// Whether it was added. What is waiting, or was added in the last minute, is not: a read may fail at every frame.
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

}  // namespace minesweeper
