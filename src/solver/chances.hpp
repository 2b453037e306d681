#pragma once

#include <span>
#include <vector>

#include "solver/sweep.hpp"

namespace minesweeper {

/// The odds of a mine in one cell: exactly 0 or 1 only if that is proved.
struct Chance {
    Spot spot = 0;
    double odds = 0;
};

/// Adds the odds of a step's cells, from the share of all layouts that makes each of its choices.
void addChances(const Sweeps& sweeps, const SweepStep& step, std::span<const double> shares,
                std::vector<Chance>& chances);

/// Adds the cells of a sweep that are the same in all of its arrangements, and so need no mine count.
void addCertainties(const Sweeps& sweeps, const Sweep& sweep, std::vector<Chance>& chances);

/// Adds the odds of a sweep's cells with no regard to the total, as if each cell held a mine with odds `density`.
void addChancesAtDensity(const Sweeps& sweeps, const Sweep& sweep, double density, std::vector<Chance>& chances);

}  // namespace minesweeper
