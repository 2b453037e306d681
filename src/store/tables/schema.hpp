#pragma once

#include <string_view>

#include "store/sqlite/database.hpp"

namespace minesweeper::store {

// SQL conditions on a row of `games`. SQLite uses an index on such rows only for a query with exactly this text.

/// The game is in the history, is the player's own, is unassisted, and its board could not be known.
inline constexpr std::string_view isOwnGameSql =
    "result IS NOT NULL AND assisted = 0"
    " AND (origin = 'dealt' OR origin = 'own-import' AND marked_unfair = 0 AND coalesce(mode, 0) NOT IN (1, 2))";
/// It is a win of more than one click, and no aid played a part of it.
inline constexpr std::string_view isTimedWinSql =
    "result = 'won' AND time_ms > 0 AND effective_clicks > 1 AND marked_unfair = 0";

/// Throws StoreError if `version` is that of a newer program.
void checkSchemaVersion(std::int64_t version);
/// Reads the schema's version, and checks it in that way. An empty database has 0.
[[nodiscard]] int checkedSchemaVersion(Database& database);

/// Migrates the database to the newest schema, in one transaction. Foreign keys must still be off, because a step may
/// rebuild a table that others refer to.
void upgradeSchema(Database& database);
/// Makes temporary views, so that the newest queries can read an older database without changing its file.
void createCompatibilityViews(Database& database, int version);
/// Drops the view that hides a table, for VACUUM, which needs the real ones.
void dropCompatibilityViews(Database& database);

/// Reads the whole file, and throws StoreError if it is damaged.
void checkIntegrity(Database& database);
/// Whether a table of the schema is missing.
[[nodiscard]] bool isMissingTable(Database& database);

}  // namespace minesweeper::store
