#pragma once

#include <array>

#include "solver/guess/features.hpp"

namespace minesweeper::solver {

/// A neural network with one hidden layer, which estimates the chance of winning from the features of a position.
struct ValueNetwork {
    static constexpr int units = 16;
    /// One value for each hidden unit.
    using Layer = std::array<float, units>;

    std::array<Layer, std::tuple_size_v<Features>> inputWeights{};
    Layer bias{};
    Layer outputWeights{};

    /// Computes the hidden layer. Each unit is a weighted sum of the features, or 0 where that is negative (ReLU).
    [[nodiscard]] Layer unitsFor(const Features& features) const;
    /// Computes the output: the logistic function of the hidden units' weighted sum.
    [[nodiscard]] double winChanceFrom(const Layer& hidden) const;
    [[nodiscard]] double winChance(const Features& features) const { return winChanceFrom(unitsFor(features)); }
};

/// The network that the game uses, trained by self-play.
extern const ValueNetwork tunedNetwork;

}  // namespace minesweeper::solver
