#include "store/data_folder.hpp"

#include <fmt/format.h>

#include "store/schema.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

std::optional<Database> openIfFilled(const std::filesystem::path& file, Database::Access access) {
    Database database(file, access);
    database.setPatience(100ms);
    if (checkedSchemaVersion(database) == 0) return std::nullopt;
    return database;
}

}  // namespace

std::optional<Database> DataFolder::openToRead() const {
    std::error_code unreachable;
    if (std::filesystem::is_regular_file(path_, unreachable))
        throw StoreRefusal(StoreRefusal::Kind::Passing, "store.not_a_folder"_text);
    if (!std::filesystem::exists(databaseFile(), unreachable)) return std::nullopt;
    try {
        return openIfFilled(databaseFile(), Database::Access::Read);
    } catch (const StoreRefusal& refusal) {
        if (refusal.kind() != StoreRefusal::Kind::Passing || refusal.reason().key() == "store.locked"_text) throw;
        return openIfFilled(databaseFile(), Database::Access::ReadFrozen);
    }
}

Database DataFolder::openToWrite() const {
    std::error_code showsOnOpening;
    std::filesystem::create_directories(path_, showsOnOpening);
    (void)openToRead();  // Looks at the version with a connection that cannot change the file.

    Database database(databaseFile(), Database::Access::Write);
    database.setPatience(1s);
    // With a write-ahead log, readers never wait, and a commit outlives the process without waiting for the disk.
    database.runScript("PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL");
    upgradeSchema(database);
    return database;
}

std::filesystem::path DataFolder::setAside() const {
    std::error_code error;
    std::filesystem::path name;
    for (int number = 1; name.empty() || std::filesystem::exists(path_ / name, error); ++number) {
        name = fmt::format("minesweeper.damaged-{}.db", number);
    }
    std::filesystem::rename(databaseFile(), path_ / name, error);
    if (error) throw StoreRefusal(StoreRefusal::Kind::Passing, "store.damaged"_text);
    for (const char* const sideFile : {"-wal", "-shm"}) {
        std::filesystem::rename(databaseFile() += sideFile, (path_ / name) += sideFile, error);
    }
    return name;
}

}  // namespace minesweeper
