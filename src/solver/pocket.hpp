#pragma once

#include <set>
#include <vector>

#include "solver/analysis.hpp"
#include "solver/reckoning.hpp"

namespace minesweeper {

/// A pocket with untouched cells in it counts only up to this size. A larger one is just the rest of the board.
inline constexpr int largestPocketWithUntouchedCells = 12;

/// The smallest pocket that `cell` lies in, in reading order. Empty if there is none, or past the solver's bound.
///
/// A pocket is a set of undecided cells that holds the same number of mines in every layout, and of whose mines each
/// cell outside it, unless that is a proved mine, touches the same number in every layout. Nothing found elsewhere
/// can tell anything about it, so a guess in it is unavoidable. `analysis` must be that of `position`.
[[nodiscard]] std::vector<Cell> pocketAt(const Position& position, const Analysis& analysis, Cell cell);

/// The same from a census of `knowledge`, in which every proved cell must be settled.
[[nodiscard]] std::set<Spot> pocketGrownFrom(Spot start, const Knowledge& knowledge, const Census& census);

/// A quick test by the odds near an undecided cell. It is never false for a cell of a pocket, and seldom true
/// otherwise.
[[nodiscard]] bool mayLieInPocket(const Reckoning& position, Spot spot);

}  // namespace minesweeper
