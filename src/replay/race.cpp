#include "replay/race.hpp"

#include <algorithm>

#include "replay/playthrough.hpp"

namespace minesweeper::replay {

GameTime endOf(const Recording& recording) {
    Playthrough played(recording.facts);
    GameTime end{};
    for (const LogEntry& entry : recording.log) {
        if (!played.apply(entry).isWasted()) end = entry.time;
    }
    return end;
}

Racer::Racer(Recording played, const std::vector<Cell>& bbbvCells)
    : recording(std::move(played)),
      splits(splitsOf(recording, bbbvCells)),
      time(endOf(recording)),
      hasCleared(Playthrough(recording).game().status() == Status::Won) {}

RaceResult::RaceResult(Recording ourGame, Recording theirGame)
    : bbbvCells(bbbvCellsOf(Playthrough(ourGame).game().layout())),
      ours(std::move(ourGame), bbbvCells),
      theirs(std::move(theirGame), bbbvCells) {}

GameTime RaceResult::lead() const {
    if (haveBothCleared()) return theirs.time - ours.time;
    const std::size_t shared = std::min(ours.splits.size(), theirs.splits.size());
    return shared == 0 ? GameTime() : theirs.splits[shared - 1] - ours.splits[shared - 1];
}

}  // namespace minesweeper::replay
