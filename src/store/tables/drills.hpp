#pragma once

#include <optional>
#include <vector>

#include "coach/practice/drill.hpp"

namespace minesweeper::store {

class Database;

/// A drill, with how many times in a row it was answered correctly.
struct StoredDrill {
    coach::Drill drill;
    int streak = 0;
};

/// Adds the drill for a mistake, due at once. A position that is there already stays as it is.
void addDrill(Database& database, const coach::Drill& drill, replay::Date now);
/// Records an answer, and adds the drill if it is new. An existing one takes `drill.pattern` as its pattern.
void answerDrill(Database& database, const coach::Drill& drill, coach::Repetition next, replay::Date now);

/// Loads the drill that has been due the longest, if any is due.
[[nodiscard]] std::optional<StoredDrill> dueDrill(Database& database, replay::Date now);

/// How often the player got a pattern wrong.
struct PatternMisses {
    coach::Pattern pattern;
    int misses = 0;
};

/// Lists the patterns that were missed in play or in practice, the most missed first.
[[nodiscard]] std::vector<PatternMisses> missedPatterns(Database& database);

}  // namespace minesweeper::store
