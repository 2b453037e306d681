#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "replay/clicks.hpp"

namespace minesweeper::app {

/// A replay's path and clicks, to be shown up to any place in its log.
class PointerTrail {
public:
    explicit PointerTrail(const replay::Recording& recording);

    // Of the first `entries` of the log. Both keep only the latest few thousand, so that a frame stays quick.
    /// The path is only that of the last seconds before `now`.
    [[nodiscard]] std::span<const replay::Point> pathUpTo(std::size_t entries, replay::GameTime now) const;
    [[nodiscard]] std::span<const replay::Click> clicksUpTo(std::size_t entries) const;

private:
    std::vector<replay::Point> path_;  ///< In a game played by keys, from move to move.
    std::vector<std::size_t> logIndexOfPoint_;
    std::vector<replay::GameTime> timeOfPoint_;
    std::vector<replay::Click> clicks_;
};

}  // namespace minesweeper::app
