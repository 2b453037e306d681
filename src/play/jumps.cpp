#include "play/jumps.hpp"

namespace minesweeper::play {

Cell jumpFrom(const Position& position, Cell from, view::Direction direction) {
    while (true) {
        const Cell next{from.column + direction.across, from.row + direction.down};
        if (!position.grid().contains(next)) return from;
        if (canOpen(position[next])) return next;
        from = next;
    }
}

bool hasWorkLeft(const Position& position, Cell cell) {
    return position.clueAt(cell).value_or(0) > 0 && openableAround(position, cell).size() > 0;
}

Cell nextWorkFrom(const Position& position, Cell from, int step) {
    const Grid grid = position.grid();
    int index = grid.indexOf(from);
    for (int tried = 1; tried < grid.cellCount(); ++tried) {
        index = (index + step + grid.cellCount()) % grid.cellCount();
        if (hasWorkLeft(position, grid.cellAt(index))) return grid.cellAt(index);
    }
    return from;
}

}  // namespace minesweeper::play
