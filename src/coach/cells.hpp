#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

#include "engine/grid.hpp"

namespace minesweeper {

[[nodiscard]] constexpr int squaredDistance(Cell a, Cell b) {
    return (a.column - b.column) * (a.column - b.column) + (a.row - b.row) * (a.row - b.row);
}

/// As a king moves.
[[nodiscard]] inline int stepsBetween(Cell a, Cell b) {
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

[[nodiscard]] constexpr bool areNeighbours(Cell a, Cell b) { return a != b && squaredDistance(a, b) <= 2; }

[[nodiscard]] bool hasCell(const auto& cells, Cell cell) { return std::ranges::find(cells, cell) != cells.end(); }

/// In reading order, each once.
[[nodiscard]] inline std::vector<Cell> distinctCells(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

/// At most `most` of `cells`, the nearest first, and in reading order on a tie.
[[nodiscard]] inline std::vector<Cell> nearestCells(std::vector<Cell> cells, Cell near, std::size_t most) {
    const auto last = cells.begin() + static_cast<std::ptrdiff_t>(std::min(most, cells.size()));
    const auto isNearer = [near](Cell a, Cell b) {
        return std::pair(squaredDistance(a, near), a) < std::pair(squaredDistance(b, near), b);
    };
    std::nth_element(cells.begin(), last, cells.end(), isNearer);
    cells.erase(last, cells.end());
    std::ranges::sort(cells, isNearer);
    return cells;
}

/// Visits the cells of `grid` that are at most `reach` columns and rows from `centre`.
void forEachWithin(int reach, Cell centre, Grid grid, const auto& visit) {
    const Cell first = grid.nearestTo({centre.column - reach, centre.row - reach});
    const Cell last = grid.nearestTo({centre.column + reach, centre.row + reach});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) visit(Cell{column, row});
    }
}

}  // namespace minesweeper
