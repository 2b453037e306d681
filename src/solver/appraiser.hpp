#pragma once

#include <array>

#include "solver/outlook.hpp"

namespace minesweeper {

/// Estimates the chance of winning from an outlook. It is a neural network with one hidden layer.
struct Appraiser {
    static constexpr int units = 16;
    /// One value for each hidden unit.
    using Layer = std::array<float, units>;

    std::array<Layer, std::tuple_size_v<Outlook>> fromFigure{};
    Layer bias{};
    Layer toResult{};

    /// Each unit is a weighted sum of the figures, or 0 where that is negative.
    [[nodiscard]] Layer unitsFor(const Outlook& outlook) const;
    /// The logistic function of the units' weighted sum.
    [[nodiscard]] double winChanceFrom(const Layer& hidden) const;
    [[nodiscard]] double winChance(const Outlook& outlook) const { return winChanceFrom(unitsFor(outlook)); }
};

/// The weights that self-play has arrived at.
extern const Appraiser tunedAppraiser;

}  // namespace minesweeper
