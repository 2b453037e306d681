#pragma once

#include <string>
#include <vector>

#include "store/folder/data_folder.hpp"
#include "store/repair/repair.hpp"
#include "store/repair/salvage.hpp"
#include "store/tables/checksums.hpp"
#include "store/tables/games.hpp"
#include "support/folders.hpp"

namespace minesweeper {

inline constexpr std::size_t pageBytes = 4096;
inline constexpr std::chrono::sys_days firstOfMay = std::chrono::year(2025) / 5 / 1;

/// A data folder that is removed with all in it.
class TestFolder : public TemporaryFolder {
public:
    TestFolder() = default;
    explicit TestFolder(std::string_view databaseBytes) { write("minesweeper.db", databaseBytes); }

    DataFolder data() const { return DataFolder(path()); }
    Database open() const { return data().openToWrite(); }
    std::string bytes() const { return contentsOf(data().databaseFile()); }
    std::optional<RepairReport> repair() const;
};

std::filesystem::path releasedFile(std::string_view name);
/// The bytes of a database that a release has made.
std::string releasedDatabase(int version = 1);

/// Each row as its columns with | between.
std::vector<std::string> rowsFrom(Database& database, const std::string& table, const std::string& columns = "*");

/// A lost Beginner game whose player and pointer path are like no other's.
Recording wanderingGame(int number, int pointerSteps = 20);
GameId addFinishedGame(Database& database, int number, int pointerSteps = 20);
/// The same without its last move, saved in three pieces.
GameId addUnfinishedGame(Database& database, int number);

SalvageCounts salvageFile(Database& database, const std::filesystem::path& file);

/// `bytes` with zeros for the root page of a table or an index.
std::string withRootRuined(std::string bytes, std::string_view name);

}  // namespace minesweeper
