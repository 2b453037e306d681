#include "play/copied_position.hpp"

#include <algorithm>

namespace minesweeper::play {

// Empty cells do not count, since they are alike in any two games. Only what the game shows is compared, so the answer
// tells nothing about its mines.
bool isPositionOf(const Position& position, const Game& game) {
    if (game.status() != Status::Playing || position.grid() != game.grid()) return false;
    int shown = 0;
    int copied = 0;
    int different = 0;
    for (const Cell cell : position.grid()) {
        const bool isSame = position[cell] == game.position()[cell];
        const bool showsNumber = game.position().clueAt(cell).value_or(0) > 0;
        if (showsNumber) ++shown;
        if (showsNumber && isSame) ++copied;
        if (!position.isCovered(cell) && !isSame) ++different;
    }
    constexpr int tooManyForChance = 6;
    constexpr int copiedForEachSlip = 6;
    return copied > 0 && copied >= std::min(shown, tooManyForChance) && copied >= copiedForEachSlip * different;
}

}  // namespace minesweeper::play
