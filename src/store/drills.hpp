#pragma once

#include <optional>
#include <vector>

#include "coach/practice.hpp"
#include "store/sqlite.hpp"

namespace minesweeper {

struct StoredDrill {
    Drill drill;
    int streak = 0;
};

/// Adds a mistake, due at once. A position that is there already stays as it is.
void addDrill(Database& database, const Drill& drill, Date now);
/// Notes an answer, and adds the drill if it is new. One that is there is filed anew under `drill.pattern`.
void answerDrill(Database& database, const Drill& drill, Repetition next, Date now);

/// The one that has been due the longest.
[[nodiscard]] std::optional<StoredDrill> dueDrill(Database& database, Date now);

struct PatternMisses {
    Pattern pattern;
    int misses = 0;
};

/// In play and in practice; the most missed first.
[[nodiscard]] std::vector<PatternMisses> missedPatterns(Database& database);

}  // namespace minesweeper
