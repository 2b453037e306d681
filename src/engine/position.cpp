#include "engine/position.hpp"

namespace minesweeper {

Neighbours openableAround(const Position& position, Cell centre) {
    Neighbours openable;
    for (const Cell cell : position.grid().neighboursOf(centre)) {
        if (canOpen(position[cell])) openable.add(cell);
    }
    return openable;
}

Neighbours chordTargets(const Position& position, Cell centre) {
    int flags = 0;
    for (const Cell cell : position.grid().neighboursOf(centre)) flags += position.isFlagged(cell) ? 1 : 0;
    return position.clueAt(centre) == flags ? openableAround(position, centre) : Neighbours{};
}

}  // namespace minesweeper
