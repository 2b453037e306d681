#include "app/learn/next_drill.hpp"

#include "store/tables/drills.hpp"

namespace minesweeper::app {
namespace {

void putOffDrill(store::Store& store, const coach::Drill& drill, coach::Repetition next, replay::Date now) {
    store.write("answer at " + std::to_string(now.time_since_epoch().count()),
                [drill, next, now](store::Database& database) { store::answerDrill(database, drill, next, now); });
}

}  // namespace

ReadyDrill freshDrill(coach::Pattern pattern, Seed seed) {
    return {coach::questionOf(coach::lessonDrill(pattern, seed))};
}

ReadyDrill nextDrill(store::Store& store, replay::Date now, coach::Pattern pattern, Seed seed) {
    store.waitForWrites();
    const std::optional<store::StoredDrill> due =
        store.read([now](store::Database& database) { return store::dueDrill(database, now); });
    if (!due) return freshDrill(pattern, seed);
    try {
        return {coach::questionOf(due->drill), ReadyDrill::Source::Stored, due->streak};
    } catch (const UserError&) {
        // A drill that cannot be asked must not block those behind it.
        putOffDrill(store, due->drill, coach::repetitionAfter(due->streak, coach::Answer::Right), now);
        return freshDrill(pattern, seed);
    }
}

void keepAnswer(store::Store& store, const ReadyDrill& drill, coach::Answer answer, replay::Date now) {
    if (drill.source == ReadyDrill::Source::Generated && answer == coach::Answer::Right) return;
    putOffDrill(store, drill.question.drill, coach::repetitionAfter(drill.streak, answer), now);
}

}  // namespace minesweeper::app
