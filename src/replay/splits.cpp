#include "replay/splits.hpp"

#include <algorithm>
#include <limits>

#include "replay/playthrough.hpp"

namespace minesweeper::replay {

std::vector<Cell> bbbvCellsOf(const std::shared_ptr<const Layout>& layout) {
    Game game(layout->difficulty());
    game.deal(layout);
    std::vector<Cell> bbbvCells;
    for (const Cell cell : game.grid()) {
        if (layout->isMine(cell) || !game.position().isCovered(cell)) continue;
        if (layout->numberAt(cell) > 0 && !isLoneCell(*layout, cell)) continue;
        bbbvCells.push_back(cell);
        game.play({MoveKind::Reveal, cell});
    }
    return bbbvCells;
}

Splits splitsOf(const Recording& recording, const std::vector<Cell>& bbbvCells) {
    CellMap<GameTime> openedAt(recording.facts.difficulty.grid);
    Playthrough played(recording.facts);
    for (const LogEntry& entry : recording.log) {
        if (played.apply(entry).opened == 0) continue;
        for (const Cell cell : played.game().lastChanged(std::numeric_limits<std::size_t>::max()))
            openedAt[cell] = entry.time;
    }

    Splits splits;
    for (const Cell cell : bbbvCells) {
        if (!played.game().position().isCovered(cell)) splits.push_back(openedAt[cell]);
    }
    std::ranges::sort(splits);
    return splits;
}

std::vector<SplitSegment> compareSplits(const Splits& ours, const Splits& theirs) {
    const auto shared = static_cast<int>(std::min(ours.size(), theirs.size()));
    const int count = std::min(shared, 10);
    const auto timeFor = [](const Splits& splits, int bbbv) { return bbbv == 0 ? GameTime() : splits[bbbv - 1]; };
    std::vector<SplitSegment> stretches;
    for (int index = 0; index < count; ++index) {
        const int before = shared * index / count;
        const int after = shared * (index + 1) / count;
        const GameTime from = timeFor(ours, before);
        const GameTime to = timeFor(ours, after);
        const GameTime theirTime = timeFor(theirs, after) - timeFor(theirs, before);
        stretches.push_back({before + 1, after, from, to, theirTime - (to - from)});
    }
    return stretches;
}

}  // namespace minesweeper::replay
