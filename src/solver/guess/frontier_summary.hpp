#pragma once

#include <array>

#include "solver/odds/counted_position.hpp"

namespace minesweeper::solver {

/// Summary statistics of how hard a position's frontier looks, from which some of the `Features` are made.
struct FrontierSummary {
    double frontCells = 0;
    double variance = 0;                 ///< The sum of odds times safety over the cells of the fronts.
    double fiftyFiftyRisk = 0;           ///< Roughly the share of layouts that pairs will lose by becoming a 50/50.
    std::array<double, 3> lowestOdds{};  ///< Of the safest cells whose numbers can give information.
    double bestScore = 0;                ///< The highest safety of a cell, with a bonus for likely progress.
};

/// Computes the summary of a position whose odds have been found.
[[nodiscard]] FrontierSummary summariseFrontier(const CountedPosition& position);

/// Estimates the odds that a cell's number settles `cells`, its uncounted neighbours, as all safe or all mines.
[[nodiscard]] double oddsOfProgress(const StaticVector<Spot>& cells, const CountedPosition& position);

}  // namespace minesweeper::solver
