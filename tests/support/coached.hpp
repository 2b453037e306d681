#pragma once

#include "solver/odds/analysis.hpp"
#include "support/player.hpp"

namespace minesweeper {

inline std::vector<Cell> markedAs(const Player& player, HighlightKind kind) {
    std::vector<Cell> cells;
    for (const Highlight& mark : player.view().board.highlights) {
        if (mark.kind == kind) cells.push_back(mark.cell);
    }
    return cells;
}

inline Cell aSafeCell(const Player& player) { return analyse(*player.view().board.position).safe.at(0); }

/// A mine that could not be proved one.
inline Cell anUnprovedMine(const Player& player) {
    const Analysis analysis = analyse(player.game().position());
    const std::vector<Cell> mines = player.game().layout()->mines();
    return *std::ranges::find_if(mines, [&](Cell cell) { return analysis.odds[cell] < 1; });
}

inline LaunchOptions gameWithSafeCells() { return {.deal = {.difficulty = intermediate, .rules = Rules::NoGuess}}; }

}  // namespace minesweeper
