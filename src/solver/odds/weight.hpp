#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

namespace minesweeper::solver {

/// A non-negative floating-point number with a very wide exponent, for counts of layouts: a large board has far more
/// than 2^1024. It cannot underflow, so a sum of products is zero exactly when no layout is counted in it.
class Weight {
public:
    constexpr Weight() = default;
    constexpr explicit Weight(double value) : Weight(value, 0) {}

    [[nodiscard]] constexpr bool isZero() const { return digits_ == 0; }
    /// Converts to a double. A positive weight is never rounded to zero or to infinity.
    [[nodiscard]] constexpr double toDouble() const {
        if (isZero()) return 0;
        if (scale_ < -3) return 0x1p-1000;
        if (scale_ > 3) return std::numeric_limits<double>::max();
        double value = digits_;
        for (int scale = scale_; scale > 0; --scale) value *= base;
        for (int scale = scale_; scale < 0; ++scale) value /= base;
        return value;
    }

    /// Returns the logarithm to base 2. The weight must not be zero.
    [[nodiscard]] double logarithm() const {
        assert(!isZero());
        return std::log2(digits_) + 256.0 * scale_;
    }

    friend constexpr Weight operator*(Weight a, Weight b) { return {a.digits_ * b.digits_, a.scale_ + b.scale_}; }
    friend constexpr Weight operator*(Weight a, double b) { return {a.digits_ * b, a.scale_}; }
    friend constexpr Weight operator/(Weight a, Weight b) { return {a.digits_ / b.digits_, a.scale_ - b.scale_}; }
    constexpr Weight& operator+=(Weight other) {
        if (scale_ == other.scale_) {
            *this = {digits_ + other.digits_, scale_};
            return *this;
        }
        const Weight larger = scale_ > other.scale_ ? *this : other;
        const Weight smaller = scale_ > other.scale_ ? other : *this;
        // A weight that is two scales smaller is lost in rounding.
        const bool matters = smaller.scale_ + 1 == larger.scale_;
        *this = matters ? Weight{larger.digits_ + smaller.digits_ / base, larger.scale_} : larger;
        return *this;
    }

private:
    static constexpr double base = 0x1p256;
    static constexpr int scaleOfZero = -(1 << 28);

    constexpr Weight(double digits, int scale) : digits_(digits), scale_(digits == 0 ? scaleOfZero : scale) {
        assert(digits >= 0);
        for (; digits_ >= 0x1p128; ++scale_) digits_ /= base;
        for (; digits_ < 0x1p-128 && digits_ != 0; --scale_) digits_ *= base;
    }

    double digits_ = 0;
    int scale_ = scaleOfZero;  ///< The value is digits_ times base to this power.
};

/// Returns the odds of a mine from the layouts with and without one. They are 0 or 1 only if one kind does not exist.
[[nodiscard]] constexpr double oddsFrom(double mined, double clear) {
    assert(mined >= 0 && clear >= 0);
    if (mined == 0) return 0;
    if (clear == 0) return 1;
    return std::clamp(mined / (mined + clear), 0x1p-1000, 1 - 0x1p-53);
}

}  // namespace minesweeper::solver
