#pragma once

#include "store/sqlite.hpp"

namespace minesweeper {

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
