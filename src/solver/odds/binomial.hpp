#pragma once

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "solver/odds/weight.hpp"

namespace minesweeper::solver {

/// Computes binomial coefficients: the ways to put some mines into some cells. It steps from its last answer when that
/// is quicker than starting over, since one position is much like the next.
class Binomial {
public:
    [[nodiscard]] Weight of(int cells, int mines) {
        assert(mines >= 0 && mines <= cells);
        const int clear = cells - mines;
        if (std::abs(mines - mines_) + std::abs(clear - clear_) > std::min(mines, clear)) {
            mines_ = mines > clear ? mines : 0;
            clear_ = mines > clear ? 0 : clear;
            ways_ = Weight(1);
        }
        stepTo(mines, mines_);
        stepTo(clear, clear_);
        return ways_;
    }

private:
    /// Moves `count`, which is `mines_` or `clear_`, to `wanted`, and updates `ways_` to match.
    void stepTo(int wanted, int& count) {
        for (; count < wanted; ++count) ways_ = ways_ * ((mines_ + clear_ + 1) / (count + 1.0));
        for (; count > wanted; --count) ways_ = ways_ * (count / static_cast<double>(mines_ + clear_));
    }

    int mines_ = 0;
    int clear_ = 0;
    Weight ways_{1};
};

}  // namespace minesweeper::solver
