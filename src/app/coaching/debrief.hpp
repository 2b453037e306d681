#pragma once

#include <optional>

#include "app/context.hpp"
#include "coach/review.hpp"

namespace minesweeper {

/// What the coach makes of the game that has just ended. Its mistakes are kept for practice.
class Debrief {
public:
    explicit Debrief(Context& context);
    Debrief(const Debrief&) = delete;
    Debrief& operator=(const Debrief&) = delete;

    /// Each is empty until its worker has ended.
    std::optional<Loss> loss;
    std::optional<Review> review;

private:
    Job explaining_;
    Job reviewing_;
};

}  // namespace minesweeper
