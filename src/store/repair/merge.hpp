#pragma once

#include <filesystem>

#include "store/folder/database_writer.hpp"
#include "store/repair/salvage.hpp"

namespace minesweeper::store {

/// Which settings a merge takes from the other file.
enum class MergedSettings {
    Lists,  ///< Only the mastered lessons and the saved boards.
    All,    ///< Also each setting that has not been changed here.
};

/// Adds the games, puzzles, drills and lessons of another database, sound or damaged, to that of `folder`. Returns
/// nothing if no row of the file can be read as ours. Throws UserError if it is in use here, unreadable or from a newer
/// version. `released` is a game that this program has just left.
std::optional<SalvageCounts> mergeFile(const DataFolder& folder, const Commit& commit,
                                       const std::filesystem::path& file, MergedSettings settings,
                                       std::optional<replay::GameKey> released = std::nullopt);

}  // namespace minesweeper::store
