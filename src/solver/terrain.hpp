#pragma once

#include <array>

#include "solver/reckoning.hpp"

namespace minesweeper {

/// How hard the unknown cells of a position look. A cell's doubt is its odds times its safety.
struct Terrain {
    double frontCells = 0;
    double doubt = 0;                    ///< Of all cells in the fronts.
    double trapRisk = 0;                 ///< Roughly the share of layouts that pairs will lose by becoming a 50/50.
    std::array<double, 3> lowestOdds{};  ///< Of the safest cells whose numbers can tell something.
    double bestPromise = 0;              ///< The most that a cell has of safety, with a bonus for leading on.
};

[[nodiscard]] Terrain terrainOf(const Reckoning& position);

/// Roughly the odds that a cell's number settles all that it can tell about: `cells` are all safe, or all mines.
[[nodiscard]] double oddsOfLeadingOn(const Few<Spot>& cells, const Reckoning& position);

}  // namespace minesweeper
