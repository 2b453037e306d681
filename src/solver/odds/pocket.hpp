#pragma once

#include <set>
#include <vector>

#include "solver/odds/analysis.hpp"
#include "solver/odds/knowledge.hpp"

namespace minesweeper::solver {

class CountedPosition;

/// A pocket with untouched cells in it counts only up to this size. A larger one is just the rest of the board.
inline constexpr int largestPocketWithUntouchedCells = 12;

/// Returns the smallest pocket that `cell` lies in, in reading order. Empty if there is none, or the budget runs out.
///
/// A pocket is a set of undecided cells that nothing found elsewhere can give information about, so a guess in it is
/// unavoidable. Precisely: it holds the same number of mines in every layout, and each cell outside it that is no
/// proved mine touches the same number of those in every layout. `analysis` must be that of `position`.
[[nodiscard]] std::vector<Cell> pocketAt(const Position& position, const Analysis& analysis, Cell cell);

/// Finds the same pocket with a counter that has counted `knowledge`, in which every proved cell must be settled.
[[nodiscard]] std::set<Spot> pocketGrownFrom(Spot start, const Knowledge& knowledge, const LayoutCounter& counter);

/// Tests quickly, by the odds near an undecided cell, whether it can lie in a pocket. It is never false for a cell of a
/// pocket, and seldom true otherwise.
[[nodiscard]] bool mayLieInPocket(const CountedPosition& position, Spot spot);

}  // namespace minesweeper::solver
