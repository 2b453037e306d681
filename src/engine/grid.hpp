#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <span>
#include <vector>

namespace minesweeper {

/// A place on the board, counted from the top left. Never a pixel or a terminal column.
struct Cell {
    int column = 0;
    int row = 0;
    friend constexpr bool operator==(Cell, Cell) = default;
    /// Compares in reading order: by row, and then by column.
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
        return a.row != b.row ? a.row <=> b.row : a.column <=> b.column;
    }
};

/// The cell of a click that misses the board.
inline constexpr Cell offBoard{-1, -1};

/// A list of up to eight cells, such as those around one cell. It does not allocate.
class Neighbours {
public:
    constexpr void add(Cell cell) { cells_[count_++] = cell; }
    [[nodiscard]] constexpr const Cell* begin() const { return cells_.data(); }
    [[nodiscard]] constexpr const Cell* end() const { return cells_.data() + count_; }
    [[nodiscard]] constexpr int size() const { return count_; }

private:
    std::array<Cell, 8> cells_{};
    int count_ = 0;
};

/// The width and height of a rectangular board. Iterating over it gives its cells in reading order.
struct Grid {
    int width = 0;
    int height = 0;
    friend constexpr bool operator==(Grid, Grid) = default;

    [[nodiscard]] constexpr int cellCount() const { return width * height; }
    [[nodiscard]] constexpr int indexOf(Cell cell) const { return cell.row * width + cell.column; }
    [[nodiscard]] constexpr Cell cellAt(int index) const { return {index % width, index / width}; }
    [[nodiscard]] constexpr Cell centre() const { return {width / 2, height / 2}; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < width && cell.row >= 0 && cell.row < height;
    }
    /// Clamps `cell` to the grid.
    [[nodiscard]] constexpr Cell nearestTo(Cell cell) const {
        return {std::clamp(cell.column, 0, width - 1), std::clamp(cell.row, 0, height - 1)};
    }

    /// Returns the cells that touch `cell`, diagonals included, in reading order.
    [[nodiscard]] constexpr Neighbours neighboursOf(Cell cell) const {
        const Cell first = nearestTo({cell.column - 1, cell.row - 1});
        const Cell last = nearestTo({cell.column + 1, cell.row + 1});
        Neighbours neighbours;
        for (int row = first.row; row <= last.row; ++row) {
            for (int column = first.column; column <= last.column; ++column) {
                if (Cell{column, row} != cell) neighbours.add({column, row});
            }
        }
        return neighbours;
    }

    struct Iterator {
        Cell cell;
        int width = 0;
        constexpr Cell operator*() const { return cell; }
        constexpr void operator++() {
            if (++cell.column == width) cell = {0, cell.row + 1};
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };
    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{0, height}, width}; }
};

/// A two-dimensional array with one value for each cell of a grid.
template <typename Value>
class CellMap {
public:
    CellMap() = default;
    explicit CellMap(Grid grid, Value initial = {}) : grid_(grid), values_(grid.cellCount(), initial) {}
    friend bool operator==(const CellMap&, const CellMap&) = default;

    [[nodiscard]] Grid grid() const { return grid_; }
    [[nodiscard]] decltype(auto) operator[](Cell cell) { return values_[grid_.indexOf(cell)]; }
    [[nodiscard]] decltype(auto) operator[](Cell cell) const { return values_[grid_.indexOf(cell)]; }
    /// Returns all values, in reading order.
    [[nodiscard]] std::span<Value> values() { return values_; }
    [[nodiscard]] std::span<const Value> values() const { return values_; }

private:
    Grid grid_;
    std::vector<Value> values_;
};

}  // namespace minesweeper
