#include "store/tables/drills.hpp"

#include "engine/notation/reader.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper {
namespace {

void insertDrill(Database& database, const Drill& drill, int misses, Date due) {
    database.run(
        "INSERT OR IGNORE INTO drills (position, pattern, played, misses, streak, due) VALUES (?, ?, ?, ?, 0, ?)",
        toText(drill.position), named(patternNames, drill.pattern).name, drill.position.grid().indexOf(drill.played),
        misses, due.time_since_epoch().count());
}

}  // namespace

void addDrill(Database& database, const Drill& drill, Date now) { insertDrill(database, drill, 1, now); }

void answerDrill(Database& database, const Drill& drill, Repetition next, Date now) {
    insertDrill(database, drill, 0, now);
    database.run("UPDATE drills SET pattern = ?, misses = misses + ?, streak = ?, due = ? WHERE position = ?",
                 named(patternNames, drill.pattern).name, next.streak == 0, next.streak,
                 (now + next.dueIn).time_since_epoch().count(), toText(drill.position));
}

std::optional<StoredDrill> dueDrill(Database& database, Date now) {
    Statement row =
        database.query("SELECT position, pattern, played, streak FROM drills WHERE due <= ? ORDER BY due, id",
                       now.time_since_epoch().count());
    while (row.next()) {
        try {
            const Position position = toPosition(readDiagrams(row.bytes()).front());
            const Pattern pattern = valueNamed(patternNames, row.bytes()).value_or(Pattern::Arrangements);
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
        if (const std::optional<Pattern> pattern = valueNamed(patternNames, rows.bytes()))
            patterns.push_back({*pattern, rows.smallInteger()});
    }
    return patterns;
}

}  // namespace minesweeper
