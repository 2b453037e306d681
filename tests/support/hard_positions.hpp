#pragma once

#include <functional>

#include "engine/layout.hpp"
#include "engine/position.hpp"
#include "engine/random.hpp"
#include "support/namespaces.hpp"

namespace minesweeper {

/// A position made to be hard: numbers at the cells that `isShown` picks, with the mines at random among the others.
/// The 0s stay covered, because each would settle its neighbours.
struct PatternedBoard {
    Layout layout;
    Position position;
};

inline PatternedBoard patternedBoard(Difficulty difficulty, Seed seed, const std::function<bool(Cell)>& isShown) {
    std::vector<Cell> shown;
    std::vector<Cell> hidden;
    for (const Cell cell : difficulty.grid) (isShown(cell) ? shown : hidden).push_back(cell);
    Random random(seed);
    for (int mine = 0; mine < difficulty.mines; ++mine) {
        std::swap(hidden[mine], hidden[mine + random.below(static_cast<int>(hidden.size()) - mine)]);
    }
    PatternedBoard board{Layout(difficulty.grid, std::span(hidden).first(difficulty.mines)), Position(difficulty)};
    for (const Cell cell : shown) {
        if (board.layout.numberAt(cell) > 0) board.position.set(cell, openTile(board.layout.numberAt(cell)));
    }
    return board;
}

inline bool isOnLattice(Cell cell) { return cell.column % 2 == 1 && cell.row % 2 == 1; }

}  // namespace minesweeper
