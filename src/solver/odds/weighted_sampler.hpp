#pragma once

#include "engine/random.hpp"
#include "solver/odds/weight.hpp"

namespace minesweeper::solver {

/// Picks one of a series of entries at random, in proportion to its weight. Rounding never picks one of zero weight.
template <typename Entry>
class WeightedSampler {
public:
    /// `total` is the sum of all the weights to come.
    WeightedSampler(Weight total, Random& random) : total_(total), untilChosen_(random.fraction()) {}

    void offer(const Entry& entry, Weight weight) {
        if (untilChosen_ < 0 || weight.isZero()) return;
        chosen_ = entry;
        untilChosen_ -= (weight / total_).toDouble();
    }
    [[nodiscard]] const Entry& chosen() const { return chosen_; }

private:
    Weight total_;
    double untilChosen_;
    Entry chosen_{};
};

}  // namespace minesweeper::solver
