#pragma once

#include "engine/random.hpp"
#include "solver/weight.hpp"

namespace minesweeper {

/// Picks one of a series of entries at random, in proportion to its weight. Rounding never picks one of zero weight.
template <typename Entry>
class Lottery {
public:
    /// `total` is the sum of all the weights to come.
    Lottery(Weight total, Random& random) : total_(total), untilWinner_(random.fraction()) {}

    void enter(const Entry& entry, Weight weight) {
        if (untilWinner_ < 0 || weight.isZero()) return;
        winner_ = entry;
        untilWinner_ -= (weight / total_).toDouble();
    }
    [[nodiscard]] const Entry& winner() const { return winner_; }

private:
    Weight total_;
    double untilWinner_;
    Entry winner_{};
};

}  // namespace minesweeper
