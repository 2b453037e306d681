#include "view/chart.hpp"

#include <algorithm>
#include <cmath>

#include "wording/phrases.hpp"

namespace minesweeper::view {
namespace {

/// The next of 1, 2, 5, 10, 20 and so on, also below 1.
double roundStepFrom(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

/// A single value still gets a range around it.
double spanOf(double lowest, double highest) { return std::max({highest - lowest, std::abs(highest) / 10, 0.01}); }

}  // namespace

Scale::Scale(double lowest, double highest, int steps)
    : step_(roundStepFrom(spanOf(lowest, highest) / steps)),
      lowest_(std::floor(lowest / step_) * step_),
      steps_(std::max(1, static_cast<int>(std::ceil((highest - lowest_) / step_)))) {}

std::vector<AxisTick> Scale::ticks(const std::function<std::string(const Message&)>& label) const {
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step_) - 1e-9)));
    std::vector<AxisTick> ticks;
    for (int step = 0; step <= steps_; ++step) {
        ticks.push_back({1.0 * step / steps_, label(wording::decimalText(lowest_ + step * step_, decimals))});
    }
    return ticks;
}

}  // namespace minesweeper::view
