#pragma once

#include <filesystem>
#include <set>

#include "store/tables/games.hpp"

namespace minesweeper::store {

/// What `salvageInto` did with the games of one file.
struct SalvageCounts {
    bool hasAnyRow = false;
    int added = 0;
    int logsRestored = 0;  ///< They were there, and got their log back.
    int alreadyThere = 0;
    std::set<replay::GameId> lost;  ///< By their ids in that file. A game that left no trace in it is not among them.
};

/// Copies every row that can be read from `file`, a database of this or an earlier version in any state. What
/// `database` has already stays, and what was deleted from it stays away. A game keeps its id where that is free.
/// Call it within a transaction.
SalvageCounts salvageInto(Database& database, const std::filesystem::path& file);

}  // namespace minesweeper::store
