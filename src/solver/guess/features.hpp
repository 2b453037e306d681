#pragma once

#include <array>
#include <optional>
#include <span>

#include "solver/guess/fifty_fifty_discount.hpp"
#include "solver/guess/frontier_summary.hpp"
#include "solver/guess/second_move.hpp"

namespace minesweeper::solver {

/// The input of the `ValueNetwork`: a description of a guess that has shown one number. Each feature stays within a few
/// units of 0 on any board, so that what was learned on small boards holds on large ones.
using Features = std::array<float, 46>;

/// Computes the `Features` of the guesses in one position that has no safe cell.
class FeatureExtractor {
public:
    /// Both arguments must outlive the extractor.
    FeatureExtractor(const CountedPosition& stuck, std::span<const FiftyFiftyDiscount> discount);

    /// Describes `trial`: the position after `guess` has shown a number, which it does in `share` of all layouts, and
    /// after the second move if there is one.
    [[nodiscard]] Features featuresAfter(Spot guess, const CountedPosition& trial, double share,
                                         const std::optional<SecondMove>& second) const;

private:
    [[nodiscard]] std::array<double, 8> featuresOfPosition() const;
    [[nodiscard]] std::array<double, 9> featuresOfGuess(Spot guess, double share) const;
    [[nodiscard]] std::array<double, 11> featuresOfProgress(const CountedPosition& trial) const;
    [[nodiscard]] std::array<double, 10> featuresOfFrontier(const CountedPosition& trial, bool isStuck) const;

    const CountedPosition& stuck_;
    std::span<const FiftyFiftyDiscount> discount_;
    FrontierSummary summary_;
    std::array<double, 8> positionFeatures_;
};

}  // namespace minesweeper::solver
