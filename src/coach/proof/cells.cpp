#include "coach/proof/cells.hpp"

#include <utility>

namespace minesweeper::coach {

std::vector<Cell> distinctCells(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

std::vector<Cell> nearestCells(std::vector<Cell> cells, Cell near, std::size_t most) {
    const auto last = cells.begin() + static_cast<std::ptrdiff_t>(std::min(most, cells.size()));
    const auto isNearer = [near](Cell a, Cell b) {
        return std::pair(squaredDistance(a, near), a) < std::pair(squaredDistance(b, near), b);
    };
    std::nth_element(cells.begin(), last, cells.end(), isNearer);
    cells.erase(last, cells.end());
    std::ranges::sort(cells, isNearer);
    return cells;
}

}  // namespace minesweeper::coach
