#include "play/jumps.hpp"

namespace minesweeper {

Cell jumpFrom(const Position& position, Cell from, Direction direction) {
    while (true) {
        const Cell next{from.column + direction.across, from.row + direction.down};
        if (!position.grid().contains(next)) return from;
        if (canOpen(position[next])) return next;
        from = next;
    }
}

Cell nextWorkFrom(const Position& position, Cell from, int step) {
    const Grid grid = position.grid();
    int index = grid.indexOf(from);
    for (int tried = 1; tried < grid.cellCount(); ++tried) {
        index = (index + step + grid.cellCount()) % grid.cellCount();
        const Tile tile = position.tiles()[index];
        if (isOpen(tile) && tile != Tile::Zero && openableAround(position, grid.cellAt(index)).size() > 0) {
            return grid.cellAt(index);
        }
    }
    return from;
}

}  // namespace minesweeper
