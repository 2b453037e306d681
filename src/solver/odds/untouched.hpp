#pragma once

#include <optional>

#include "solver/odds/analysis.hpp"

namespace minesweeper::solver {

/// Whether a cell is covered and has no number beside it. The other covered cells are the frontier.
[[nodiscard]] bool isUntouched(const Position& position, Cell cell);

/// Returns the odds of a mine that all untouched cells share, or nothing if there is no such cell.
[[nodiscard]] std::optional<double> untouchedOdds(const Position& position, const CellMap<double>& odds);

}  // namespace minesweeper::solver
