#pragma once

#include "engine/game.hpp"
#include "solver/odds/analysis.hpp"

namespace minesweeper {

/// Has `reveal` open cells that can be proved safe, until the game is won.
inline void clearByProof(const auto& game, const auto& reveal) {
    while (!game().isOver()) reveal(analyse(game().position()).safe.at(0));
}

/// A safe cell that cannot be proved so.
inline Cell luckyGuessIn(const Game& game) {
    const Analysis analysis = analyse(game.position());
    for (const Cell cell : game.grid()) {
        if (analysis.isUndecided(cell) && !game.layout()->isMine(cell)) return cell;
    }
    throw std::logic_error("no guess is left");
}

}  // namespace minesweeper
