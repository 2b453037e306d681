#pragma once

#include <cstdint>

#include "store/sqlite/database.hpp"

namespace minesweeper::store {

/// Throws StoreError if `version` is that of a newer program.
void checkSchemaVersion(std::int64_t version);
/// Reads the schema's version, and checks it in that way. An empty database has 0.
[[nodiscard]] int checkedSchemaVersion(Database& database);

/// Migrates the database to the newest schema, in one transaction. Foreign keys must still be off, because a step may
/// rebuild a table that others refer to.
void upgradeSchema(Database& database);

/// Reads the whole file, and throws StoreError if it is damaged.
void checkIntegrity(Database& database);
/// Whether a table of the schema is missing.
[[nodiscard]] bool isMissingTable(Database& database);

}  // namespace minesweeper::store
