#pragma once

#include <cassert>
#include <cstdint>
#include <limits>

namespace minesweeper::solver {

/// A countdown of the units of work that may still be done; unlimited by default. Work is counted and never timed, so
/// an answer is the same on every machine.
class Allowance {
public:
    constexpr Allowance() = default;
    constexpr explicit Allowance(std::int64_t units) : left_(units) {}
    /// With a `patience`, work is given up as soon as it is forecast to take that many times what is left.
    constexpr Allowance(std::int64_t units, std::int64_t patience) : left_(units), patience_(patience) {}

    /// Takes `units` and returns true if that many are left. Otherwise it takes nothing.
    [[nodiscard]] constexpr bool spend(std::int64_t units) {
        assert(units >= 0);
        if (units > left_) return false;
        left_ -= units;
        return true;
    }
    [[nodiscard]] constexpr std::int64_t left() const { return left_; }
    [[nodiscard]] constexpr bool isHopeless(std::int64_t forecast) const {
        return patience_ > 0 && forecast > patience_ * left_;
    }

private:
    std::int64_t left_ = std::numeric_limits<std::int64_t>::max();
    std::int64_t patience_ = 0;
};

/// The limits on the solver's time and memory, which the docs call its bound. Unlimited by default.
struct Budget {
    Allowance transitions;  ///< Edges of the sweeps. Planning and each step are charged as several.
    Allowance weights;      ///< Stored counts, measured in doubles.
    Allowance products;     ///< Multiplications of two counts.
};

/// The budget for solving one position. It is smaller in a browser.
extern const Budget standardBudget;

}  // namespace minesweeper::solver
