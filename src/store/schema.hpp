#pragma once

#include "store/sqlite.hpp"

namespace minesweeper {

/// 0 for an empty database. Refuses one from a newer version.
[[nodiscard]] int checkedSchemaVersion(Database& database);

void upgradeSchema(Database& database);

/// Reads the whole file, and refuses a damaged one.
void checkIntegrity(Database& database);

}  // namespace minesweeper
