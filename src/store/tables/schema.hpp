#pragma once

#include <cstdint>

#include "store/sqlite/database.hpp"

namespace minesweeper::store {

/// Throws StoreError if `file`, whose header gives `version`, is from a newer program. It is not if its schema is
/// exactly one of ours, for then the header is spoilt.
void checkIsNotNewer(const std::filesystem::path& file, std::int64_t version);
/// Reads the schema's version, and throws StoreError if that is newer or spoilt. An empty database has 0.
[[nodiscard]] int checkedSchemaVersion(Database& database);

/// Migrates the database to the newest schema, in one transaction. Foreign keys must still be off, because a step may
/// rebuild a table that others refer to.
void upgradeSchema(Database& database);

/// Reads the whole file, and throws StoreError if its schema, its pages or a checksum show damage.
void checkIntegrity(Database& database);
/// Whether a table of the schema is missing.
[[nodiscard]] bool isMissingTable(Database& database);

}  // namespace minesweeper::store
