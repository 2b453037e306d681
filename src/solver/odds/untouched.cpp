#include "solver/odds/untouched.hpp"

#include <algorithm>

namespace minesweeper::solver {

bool isUntouched(const Position& position, Cell cell) {
    const auto isCovered = [&](Cell each) { return position.isCovered(each); };
    return isCovered(cell) && std::ranges::all_of(position.grid().neighboursOf(cell), isCovered);
}

std::optional<double> untouchedOdds(const Position& position, const CellMap<double>& odds) {
    for (const Cell cell : position.grid()) {
        if (isUntouched(position, cell)) return odds[cell];
    }
    return std::nullopt;
}

}  // namespace minesweeper::solver
