#pragma once

#include <stop_token>
#include <utility>

#include "dealing/deal.hpp"

namespace minesweeper {

/// The line between a slow deal and whoever waits for it.
class DealWatch {
public:
    DealWatch(std::stop_token stop, DealProgress onProgress)
        : stop_(std::move(stop)), onProgress_(std::move(onProgress)) {}

    [[nodiscard]] const std::stop_token& stop() const { return stop_; }
    [[nodiscard]] bool isStopped() const { return stop_.stop_requested(); }

    /// Cheap enough for an inner loop.
    void report(double progress) {
        if (progress < reported_ + 0.01 || !onProgress_) return;
        reported_ = progress;
        onProgress_(progress);
    }

private:
    std::stop_token stop_;
    DealProgress onProgress_;
    double reported_ = 0;
};

}  // namespace minesweeper
