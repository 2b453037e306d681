#pragma once

#include <stop_token>

#include "store/folder/data_folder.hpp"

namespace minesweeper::store {

/// How many daily backups are kept.
inline constexpr std::size_t backupsKept = 3;

/// Lists the backup files, the latest first.
[[nodiscard]] std::vector<std::filesystem::path> backupsIn(const DataFolder& folder);

/// Copies the database unless that was done today, and drops the oldest copies. It checks the whole file first and
/// throws StoreError for a damaged one, so a bad copy never replaces a good one. Writing can go on meanwhile.
void backUp(const DataFolder& folder, std::chrono::sys_days today, const std::stop_token& stop = {});

}  // namespace minesweeper::store
