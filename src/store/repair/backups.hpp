#pragma once

#include <stop_token>

#include "store/folder/data_folder.hpp"

namespace minesweeper::store {

/// How many daily backups are kept.
inline constexpr std::size_t backupsKept = 3;

/// Lists the backup files, the last made first, whatever dates a wrong clock gave them.
[[nodiscard]] std::vector<std::filesystem::path> backupsIn(const DataFolder& folder);

/// Copies the database unless that was done today. It checks the whole file first and throws StoreError for a damaged
/// one, so a bad copy never replaces a good one. Writing can go on meanwhile. Copies beyond the last `kept` are then
/// dropped, unless one alone has a game that was not deleted.
void backUp(const DataFolder& folder, std::chrono::sys_days today, std::size_t kept = backupsKept,
            const std::stop_token& stop = {});

/// Writes a copy of the database to `file`, whole or not at all. Throws StoreError if it cannot.
void copyDatabase(Database& database, const std::filesystem::path& file);

}  // namespace minesweeper::store
