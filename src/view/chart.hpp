#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "view/tone.hpp"

namespace minesweeper {

struct AxisTick {
    double at = 0;  ///< From 0 to 1.
    std::string label;
};

struct Axis {
    std::string unit;  ///< Empty where the labels carry it.
    std::vector<AxisTick> ticks;
};

/// From 0 to 1 on each axis, from the bottom left.
struct ChartPoint {
    double x = 0;
    double y = 0;
    std::optional<Tone> dot;
    std::string about;  ///< Its tooltip.
};

/// A line through points, from left to right.
struct Chart {
    std::string title;
    Axis across;
    Axis up;
    std::vector<ChartPoint> points;
    std::string whenEmpty;
    bool isSmall = false;  ///< Among a panel's figures, where the keys pass it by.
};

/// A range of values, widened to round numbers.
class Scale {
public:
    /// Has about `steps` steps from its lowest tick to its highest.
    Scale(double lowest, double highest, int steps);

    [[nodiscard]] double fractionOf(double value) const { return (value - lowest_) / (step_ * steps_); }
    /// `label` gets each tick's number, with as many decimals as the ticks need.
    [[nodiscard]] std::vector<AxisTick> ticks(const std::function<std::string(const std::string&)>& label) const;

private:
    double step_;
    double lowest_;
    int steps_;
};

}  // namespace minesweeper
