#include "engine/position.hpp"

#include <algorithm>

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

Neighbours certainMinesAround(const Position& position, Cell centre) {
    const Neighbours around = position.grid().neighboursOf(centre);
    const auto covered = std::ranges::count_if(around, [&](Cell cell) { return position.isCovered(cell); });
    return position.clueAt(centre) == covered ? openableAround(position, centre) : Neighbours{};
}

bool isFinished(const Position& position, Cell cell) {
    const int number = position.clueAt(cell).value_or(0);
    if (number == 0) return false;
    int flags = 0;
    for (const Cell near : position.grid().neighboursOf(cell)) {
        if (canOpen(position[near])) return false;
        if (position.isFlagged(near)) ++flags;
    }
    return flags == number;
}

}  // namespace minesweeper
