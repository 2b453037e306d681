#include "play/next_drill.hpp"

#include "solver/analysis.hpp"

namespace minesweeper {

// Two right answers lead to the next pattern. After the last it starts again with the pairs.
Pattern patternOfLesson(int lessonsDone) {
    constexpr int count = static_cast<int>(patternNames.size());
    const auto firstPair = static_cast<int>(&named(patternNames, Pattern::OneOne) - patternNames.data());
    const int level = lessonsDone / 2;
    if (level < count) return patternNames[level].value;
    return patternNames[firstPair + lessonsDone % (count - firstPair)].value;
}

ReadyDrill nextDrill(Store& store, Date now, Pattern lesson, Seed seed) {
    store.catchUp();
    const std::optional<StoredDrill> due = store.read([now](Database& database) { return dueDrill(database, now); });
    const std::vector<PatternMisses> misses = store.read(missedPatterns);
    if (due) return {*due, ReadyDrill::Source::Mistake, analyse(due->drill.position).safe, misses};

    const Position position = generatedDrill(lesson, seed);
    const Drill drill{.position = position, .pattern = lesson, .played = position.grid().centre()};
    return {{drill}, ReadyDrill::Source::Generated, analyse(position).safe, misses};
}

}  // namespace minesweeper
