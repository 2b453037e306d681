#pragma once

#include "replay/splits.hpp"

namespace minesweeper::replay {

/// Returns the time of a game's last move that changed the board.
[[nodiscard]] GameTime endOf(const Recording& recording);

/// One of the two games of a race, as it ended.
struct Racer {
    Racer(Recording played, const std::vector<Cell>& bbbvCells);

    Recording recording;
    Splits splits;
    GameTime time{};
    bool hasCleared = false;
};

/// How a game went against another on the same board. At least one of them has cleared it.
struct RaceResult {
    RaceResult(Recording ourGame, Recording theirGame);

    [[nodiscard]] bool haveBothCleared() const { return ours.hasCleared && theirs.hasCleared; }
    /// How far ahead we were at the end, or else at the last 3BV that both did.
    [[nodiscard]] GameTime lead() const;

    std::vector<Cell> bbbvCells;
    Racer ours;
    Racer theirs;
};

}  // namespace minesweeper::replay
