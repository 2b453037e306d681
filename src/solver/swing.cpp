#include "solver/swing.hpp"

namespace minesweeper {

void setSwings(std::span<const Spot> cells, std::span<const Flow> byMines, Random& random, std::span<Swing> swings) {
    // First as if the mines always lay in the first cells.
    Swing ofMoreMines = 0;
    bool canDiffer = false;
    for (int mines = sizeOf(cells); mines > 0; --mines) {
        ofMoreMines += byMines[mines].value_or(0);
        swings[cells[mines - 1]] = ofMoreMines;
        if (byMines[mines] && mines < sizeOf(cells)) canDiffer = true;
    }
    if (!canDiffer) return;

    // Any two of the cells can then trade a mine, which moves an amount from one to the other.
    for (const Spot cell : cells.subspan(1)) {
        const Swing traded = random.next();
        swings[cell] += traded;
        swings[cells.front()] -= traded;
    }
}

}  // namespace minesweeper
