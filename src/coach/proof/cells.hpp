#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <vector>

#include "engine/grid.hpp"

namespace minesweeper::coach {

[[nodiscard]] constexpr int squaredDistance(Cell a, Cell b) {
    return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

/// Returns the distance in moves of a chess king.
[[nodiscard]] inline int stepsBetween(Cell a, Cell b) {
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

[[nodiscard]] constexpr bool areNeighbours(Cell a, Cell b) { return a != b && squaredDistance(a, b) <= 2; }

[[nodiscard]] bool hasCell(const auto& cells, Cell cell) { return std::ranges::find(cells, cell) != cells.end(); }

/// Sorts cells into reading order and removes duplicates.
[[nodiscard]] std::vector<Cell> distinctCells(std::vector<Cell> cells);

/// Returns at most `most` of `cells`, the nearest to `near` first, and in reading order on a tie.
[[nodiscard]] std::vector<Cell> nearestCells(std::vector<Cell> cells, Cell near, std::size_t most);

/// Visits the cells of `grid` that are at most `reach` columns and rows from `centre`.
void forEachWithin(int reach, Cell centre, Grid grid, const auto& visit) {
    const Cell first = grid.nearestTo({centre.column - reach, centre.row - reach});
    const Cell last = grid.nearestTo({centre.column + reach, centre.row + reach});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) visit(Cell{column, row});
    }
}

}  // namespace minesweeper::coach
