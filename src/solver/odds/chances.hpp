#pragma once

#include <span>
#include <vector>

#include "solver/odds/sweep.hpp"

namespace minesweeper::solver {

/// The odds of a mine in one cell: exactly 0 or 1 only if that is proved.
struct Chance {
    Spot spot = 0;
    double odds = 0;
};

/// Appends the odds of a step's cells. `shares` has, for each choice of the step, the share of layouts that make it.
void addChances(const Sweeps& sweeps, const SweepStep& step, std::span<const double> shares,
                std::vector<Chance>& chances);

/// Appends the cells that are the same in all arrangements of a sweep, and so are proved without the total of mines.
void addCertainties(const Sweeps& sweeps, const Sweep& sweep, std::vector<Chance>& chances);

/// Appends the odds of a sweep's cells, ignoring the total, as if each cell held a mine with odds `density`.
void addChancesAtDensity(const Sweeps& sweeps, const Sweep& sweep, double density, std::vector<Chance>& chances);

}  // namespace minesweeper::solver
