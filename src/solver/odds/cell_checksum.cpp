#include "solver/odds/cell_checksum.hpp"

namespace minesweeper::solver {

void setChecksums(std::span<const Spot> cells, std::span<const PartialSum> byMines, Random& random,
                  std::span<CellChecksum> checksums) {
    // First as if the mines always lay in the first cells.
    CellChecksum ofMoreMines = 0;
    bool canDiffer = false;
    for (int mines = sizeOf(cells); mines > 0; --mines) {
        ofMoreMines += byMines[mines].value_or(0);
        checksums[cells[mines - 1]] = ofMoreMines;
        if (byMines[mines] && mines < sizeOf(cells)) canDiffer = true;
    }
    if (!canDiffer) return;

    // Any two of the cells can then trade a mine, which moves an amount from one to the other.
    for (const Spot cell : cells.subspan(1)) {
        const CellChecksum traded = random.next();
        checksums[cell] += traded;
        checksums[cells.front()] -= traded;
    }
}

}  // namespace minesweeper::solver
