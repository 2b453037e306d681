#include "store/tables/drills.hpp"

#include "engine/notation/reader.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {
namespace {

void insertDrill(Database& database, const coach::Drill& drill, int misses, replay::Date due) {
    database.run(
        "INSERT OR IGNORE INTO drills (position, pattern, played, misses, streak, due) VALUES (?, ?, ?, ?, 0, ?)",
        toText(drill.position), named(coach::patternNames, drill.pattern).name,
        drill.position.grid().indexOf(drill.played), misses, due.time_since_epoch().count());
}

}  // namespace

void addDrill(Database& database, const coach::Drill& drill, replay::Date now) { insertDrill(database, drill, 1, now); }

void answerDrill(Database& database, const coach::Drill& drill, coach::Repetition next, replay::Date now) {
    insertDrill(database, drill, 0, now);
    database.run("UPDATE drills SET pattern = ?, misses = misses + ?, streak = ?, due = ? WHERE position = ?",
                 named(coach::patternNames, drill.pattern).name, next.streak == 0, next.streak,
                 (now + next.dueIn).time_since_epoch().count(), toText(drill.position));
}

std::optional<StoredDrill> dueDrill(Database& database, replay::Date now) {
    Statement row =
        database.query("SELECT position, pattern, played, streak FROM drills WHERE due <= ? ORDER BY due, id",
                       now.time_since_epoch().count());
    while (row.next()) {
        try {
            const Position position = toPosition(readDiagrams(row.bytes()).front());
            const coach::Pattern pattern =
                valueNamed(coach::patternNames, row.bytes()).value_or(coach::Pattern::Arrangements);
            const Cell played = position.grid().cellAt(row.smallInteger());
            const int streak = row.smallInteger();
            if (position.grid().contains(played)) return StoredDrill{{position, pattern, played}, streak};
        } catch (const UserError&) {
            // A damaged drill must not block those behind it.
        }
    }
    return std::nullopt;
}

std::vector<PatternMisses> missedPatterns(Database& database) {
    std::vector<PatternMisses> patterns;
    Statement rows = database.query("SELECT pattern, sum(misses) FROM drills GROUP BY pattern ORDER BY 2 DESC, 1");
    while (rows.next()) {
        if (const std::optional<coach::Pattern> pattern = valueNamed(coach::patternNames, rows.bytes()))
            patterns.push_back({*pattern, rows.smallInteger()});
    }
    return patterns;
}

}  // namespace minesweeper::store
