#pragma once

#include <string_view>

#include "store/sqlite.hpp"

namespace minesweeper {

// Conditions on a row of `games`. SQLite uses an index on such rows only for a query with the very same words.

/// The game is in the history, is the player's own, is unassisted, and its board could not be known.
inline constexpr std::string_view countsAsOwn =
    "result IS NOT NULL AND assisted = 0"
    " AND (origin = 'dealt' OR origin = 'own-import' AND marked_unfair = 0 AND coalesce(mode, 0) NOT IN (1, 2))";
/// It is a win of more than one click, and no aid played a part of it.
inline constexpr std::string_view setsATime =
    "result = 'won' AND time_ms > 0 AND effective_clicks > 1 AND marked_unfair = 0";

/// Refuses the version of a newer program.
void checkSchemaVersion(std::int64_t version);
/// 0 for an empty database.
[[nodiscard]] int checkedSchemaVersion(Database& database);

/// All steps or none. Foreign keys must still be off, because a step may rebuild a table that others refer to.
void upgradeSchema(Database& database);
/// Lets the newest queries read a database of an older version, without changing its file.
void presentAsNewest(Database& database, int version);
/// Undoes that, for VACUUM, which needs the real tables.
void presentAsStored(Database& database);

/// Reads the whole file, and refuses a damaged one.
void checkIntegrity(Database& database);
[[nodiscard]] bool lacksATable(Database& database);

}  // namespace minesweeper
