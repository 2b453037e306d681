#pragma once

#include <filesystem>
#include <set>
#include <vector>

#include "store/repair/found_rows.hpp"
#include "store/sqlite/database.hpp"
#include "store/tables/games.hpp"

namespace minesweeper::store {

/// What `salvageInto` did with the games of one file.
struct SalvageCounts {
    int added = 0;
    int mended = 0;  ///< They were there, and got their log back or the moves that were made since.
    int alreadyThere = 0;
    std::set<replay::GameId> lost;  ///< By their ids in that file. A game that left no trace in it is not among them.
    std::vector<replay::GameKey> inUse;  ///< The file has more of these, but a running program holds them.
    std::vector<replay::GameId> addedIds;
};

/// How to copy into a database that is in use, as opposed to one that a repair is making.
struct Merging {
    std::filesystem::path lockFile;  ///< Where programs lock their games.
    bool addsSettings = false;       ///< Those that the database lacks. The lists are merged in any case.
    /// A game that this program has just left. Its lock may linger, and does not count.
    std::optional<replay::GameKey> released;
};

/// Copies every sound row of a file into `database`. What that has already stays, and what was deleted from it stays
/// away; only an unfinished game gives way, to a copy that went on from it. A game keeps its id where that is free.
/// Call it within a transaction. It is safe to repeat.
SalvageCounts salvageInto(Database& database, FoundRows& file, const std::optional<Merging>& merging = std::nullopt);

/// For a game that came from a backup because its row is lost: brings it up to the log that `file` still has of it.
/// Returns false if the file has none that goes as far as the backup's.
bool catchUpWithLog(Database& database, FoundRows& file, replay::GameId id);

}  // namespace minesweeper::store
