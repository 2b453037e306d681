#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/message.hpp"
#include "view/tone.hpp"

namespace minesweeper::view {

struct AxisTick {
    double at = 0;      ///< From 0 to 1.
    std::string label;  ///< With its unit.
};

/// From 0 to 1 on each axis, from the bottom left.
struct ChartPoint {
    double x = 0;
    double y = 0;
    std::optional<Tone> dot;  ///< A quiet one is small, for a crowd of them.
};

/// A line through points, from left to right.
struct Curve {
    std::string label;  ///< In the legend, unless it is empty.
    Tone tone = Tone::Plain;
    std::vector<ChartPoint> points;
};

struct Plot {
    std::vector<AxisTick> across;
    std::vector<AxisTick> up;
    std::vector<Curve> curves;
    std::vector<ChartPoint> points;  ///< Those that can be asked about, from left to right.
};

struct Chart {
    std::string title;
    std::shared_ptr<const Plot> plot;  ///< Shared, since a page is built often and a plot can be large. May be null.
    std::function<std::string(int)> aboutPoint;  ///< Its tooltip.
    std::function<void(int)> onOpen;             ///< Of a point, if those lead anywhere.
    std::string whenEmpty;
    bool isSmall = false;  ///< Among a panel's figures, where the keys pass it by.

    [[nodiscard]] int pointCount() const { return plot ? static_cast<int>(plot->points.size()) : 0; }
};

/// A range of values, widened to round numbers.
class Scale {
public:
    /// Has about `steps` steps from its lowest tick to its highest.
    Scale(double lowest, double highest, int steps);

    [[nodiscard]] double fractionOf(double value) const { return (value - lowest_) / (step_ * steps_); }
    /// `label` gets each tick's number, with as many decimals as the ticks need.
    [[nodiscard]] std::vector<AxisTick> ticks(const std::function<std::string(const Message&)>& label) const;

private:
    double step_;
    double lowest_;
    int steps_;
};

}  // namespace minesweeper::view
