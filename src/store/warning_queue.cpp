#include "store/warning_queue.hpp"

#include <algorithm>

namespace minesweeper::store {

bool WarningQueue::add(const Message& message) {
    const auto now = std::chrono::steady_clock::now();
    const auto isRepeat = [&](const Message& other) { return message == other; };
    const std::scoped_lock lock(mutex_);
    std::erase_if(recent_, [&](const Added& added) { return now - added.when > std::chrono::minutes(1); });
    if (std::ranges::any_of(waiting_, isRepeat) || std::ranges::any_of(recent_, isRepeat, &Added::message))
        return false;
    waiting_.push_back(message);
    recent_.push_back({message, now});
    return true;
}

std::optional<Message> WarningQueue::takeOldest() {
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty()) return std::nullopt;
    Message oldest = std::move(waiting_.front());
    waiting_.pop_front();
    return oldest;
}

}  // namespace minesweeper::store
