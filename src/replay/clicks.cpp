#include "replay/clicks.hpp"

#include <set>

#include "replay/playthrough.hpp"

namespace minesweeper::replay {

std::vector<Click> clicksOf(const Recording& recording) {
    const int cellSize = recording.facts.cellSize;
    std::vector<Click> clicks;
    std::set<Cell> flaggedMines;
    Playthrough played(recording.facts);
    const Game& game = played.game();
    for (std::size_t index = 0; index < recording.log.size() && !played.hasEnded(); ++index) {
        const LogEntry& entry = recording.log[index];
        const MoveEffect effect = played.apply(entry);
        const auto* const move = std::get_if<Move>(&entry.event);
        if (move == nullptr) continue;

        Click click{index, entry.time, *move, centreOf(move->cell, cellSize), effect.opened > 0};
        const std::optional<Point> pointer = played.pointer();
        if (pointer && cellUnder(*pointer, cellSize, game.grid()) == move->cell) click.at = *pointer;
        const bool flagsAMine = effect.marked && game.position().isFlagged(move->cell) && game.layout() &&
                                game.layout()->isMine(move->cell);
        if (flagsAMine) click.isUseful = flaggedMines.insert(move->cell).second;
        clicks.push_back(click);
    }
    return clicks;
}

}  // namespace minesweeper::replay
