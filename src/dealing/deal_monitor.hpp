#pragma once

#include <stop_token>
#include <utility>

#include "dealing/deal.hpp"

namespace minesweeper::dealing {

/// Lets a slow deal report its progress, and see whether it was asked to stop.
class DealMonitor {
public:
    DealMonitor(std::stop_token stop, DealProgress onProgress)
        : stop_(std::move(stop)), onProgress_(std::move(onProgress)) {}

    [[nodiscard]] const std::stop_token& stop() const { return stop_; }
    [[nodiscard]] bool isStopped() const { return stop_.stop_requested(); }

    /// Passes on progress that has grown by a hundredth. It is cheap enough for an inner loop.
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

}  // namespace minesweeper::dealing
