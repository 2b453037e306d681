#include "engine/layout.hpp"

#include <cassert>

namespace minesweeper {
namespace {

CellMap<CellContent> contentsWith(Grid grid, std::span<const Cell> mines) {
    CellMap<CellContent> contents(grid);
    for (const Cell cell : mines) {
        assert(grid.contains(cell));
        contents[cell] = CellContent::Mine;
    }
    return contents;
}

}  // namespace

// For each row, first counts the mines in each column of the three rows around it, then adds three such counts for
// each cell. That takes the same time at any density.
Layout::Layout(const CellMap<CellContent>& contents) : numbers_(contents.grid()) {
    const auto [width, height] = contents.grid();
    std::vector<std::uint8_t> paddedSums(width + 2);
    std::uint8_t* const sums = paddedSums.data() + 1;
    for (int row = 0; row < height; ++row) {
        std::ranges::fill(paddedSums, 0);
        for (int near = std::max(row - 1, 0); near <= std::min(row + 1, height - 1); ++near) {
            const CellContent* const cells = &contents[{0, near}];
            for (int column = 0; column < width; ++column) sums[column] += static_cast<std::uint8_t>(cells[column]);
        }
        const CellContent* const cells = &contents[{0, row}];
        std::uint8_t* const numbers = &numbers_[{0, row}];
        for (int column = 0; column < width; ++column) {
            const auto around = static_cast<std::uint8_t>(sums[column - 1] + sums[column] + sums[column + 1]);
            numbers[column] = cells[column] == CellContent::Mine ? mine : around;
        }
    }
    mineCount_ = static_cast<int>(std::ranges::count(contents.values(), CellContent::Mine));
}

Layout::Layout(Grid grid, std::span<const Cell> mines) : Layout(contentsWith(grid, mines)) {}

std::vector<Cell> Layout::mines() const {
    std::vector<Cell> cells;
    cells.reserve(mineCount_);
    for (const Cell cell : grid()) {
        if (isMine(cell)) cells.push_back(cell);
    }
    return cells;
}

}  // namespace minesweeper
