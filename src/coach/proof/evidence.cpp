#include "coach/proof/evidence.hpp"

#include "coach/proof/cells.hpp"

namespace minesweeper::coach {

Evidence::Evidence(const Position& position, std::span<const Cell> given)
    : position_(&position),
      isGiven_(position.grid()),
      minesLeft_(position.mineCount() - static_cast<int>(given.size())) {
    for (const Cell mine : given) isGiven_[mine] = 1;
}

Neighbours Evidence::undecidedAround(Cell cell) const {
    Neighbours undecided;
    forEachWithin(1, cell, grid(), [&](Cell near) {
        if (near != cell && isUndecided(near)) undecided.add(near);
    });
    return undecided;
}

int Evidence::needOf(Cell number) const {
    int need = static_cast<int>(position()[number]);
    forEachWithin(1, number, grid(), [&](Cell near) { need -= isGiven_[near]; });
    return need;
}

bool Evidence::isUsefulNumber(Cell cell) const {
    return !position_->isCovered(cell) && undecidedAround(cell).size() > 0;
}

std::vector<Cell> Evidence::givenAround(std::span<const Cell> numbers) const {
    std::vector<Cell> given;
    for (const Cell number : numbers) {
        for (const Cell near : grid().neighboursOf(number)) {
            if (isGiven(near)) given.push_back(near);
        }
    }
    return distinctCells(std::move(given));
}

}  // namespace minesweeper::coach
