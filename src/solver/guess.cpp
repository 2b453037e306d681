#include "solver/guess.hpp"

namespace minesweeper {

std::optional<Cell> bestCell(const Position& position, const Analysis& analysis) {
    std::optional<Cell> safest;
    for (const Cell cell : position.grid()) {
        if (position.isCovered(cell) && analysis.odds[cell] < (safest ? analysis.odds[*safest] : 1)) safest = cell;
    }
    return safest;
}

}  // namespace minesweeper
