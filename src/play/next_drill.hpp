#pragma once

#include <vector>

#include "store/drills.hpp"
#include "store/store.hpp"

namespace minesweeper {

/// A drill, with all that is slow to work out about it.
struct ReadyDrill {
    enum class Source { Mistake, Generated };

    StoredDrill stored;
    Source source = Source::Generated;
    std::vector<Cell> safeCells;
    std::vector<PatternMisses> misses;
};

/// The pattern that a generated drill teaches next.
[[nodiscard]] Pattern patternOfLesson(int lessonsDone);

/// A mistake that is due, or else a generated position. For a worker.
[[nodiscard]] ReadyDrill nextDrill(Store& store, Date now, Pattern lesson, Seed seed);

}  // namespace minesweeper
