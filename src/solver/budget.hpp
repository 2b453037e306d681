#pragma once

#include <cstdint>
#include <limits>

namespace minesweeper {

/// Work that may still be done. It is counted and never timed, so an answer is the same on every machine.
class Allowance {
public:
    constexpr Allowance() = default;
    constexpr explicit Allowance(std::int64_t units) : left_(units) {}

    /// Takes `units` if that many are left.
    [[nodiscard]] constexpr bool spend(std::int64_t units) {
        if (units > left_) return false;
        left_ -= units;
        return true;
    }
    [[nodiscard]] constexpr std::int64_t left() const { return left_; }

private:
    std::int64_t left_ = std::numeric_limits<std::int64_t>::max();
};

/// The solver's bound. By default there is none.
struct Budget {
    Allowance transitions;  ///< From one state of a sweep to the next. Planning and steps are charged as several.
    Allowance weights;      ///< Stored, in doubles.
    Allowance products;     ///< Of two weights.
};

/// For one count of a position. It is smaller in a browser.
extern const Budget standardBudget;

}  // namespace minesweeper
