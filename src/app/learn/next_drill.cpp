#include "app/learn/next_drill.hpp"

#include "store/tables/drills.hpp"

namespace minesweeper {
namespace {

void putOffDrill(Store& store, const Drill& drill, Repetition next, Date now) {
    store.write("answer at " + std::to_string(now.time_since_epoch().count()),
                [drill, next, now](Database& database) { answerDrill(database, drill, next, now); });
}

}  // namespace

ReadyDrill freshDrill(Pattern pattern, Seed seed) { return {questionOf(lessonDrill(pattern, seed))}; }

ReadyDrill nextDrill(Store& store, Date now, Pattern pattern, Seed seed) {
    store.waitForWrites();
    const std::optional<StoredDrill> due = store.read([now](Database& database) { return dueDrill(database, now); });
    if (!due) return freshDrill(pattern, seed);
    try {
        return {questionOf(due->drill), ReadyDrill::Source::Stored, due->streak};
    } catch (const UserError&) {
        // A drill that cannot be asked must not block those behind it.
        putOffDrill(store, due->drill, repetitionAfter(due->streak, Answer::Right), now);
        return freshDrill(pattern, seed);
    }
}

void keepAnswer(Store& store, const ReadyDrill& drill, Answer answer, Date now) {
    if (drill.source == ReadyDrill::Source::Generated && answer == Answer::Right) return;
    putOffDrill(store, drill.question.drill, repetitionAfter(drill.streak, answer), now);
}

}  // namespace minesweeper
