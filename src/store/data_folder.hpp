#pragma once

#include <filesystem>
#include <optional>

#include "store/sqlite.hpp"

namespace minesweeper {

/// The folder that holds a player's database and the locks on its games.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path databaseFile() const { return path_ / "minesweeper.db"; }
    [[nodiscard]] std::filesystem::path lockFile() const { return path_ / "games.lock"; }

    /// Nothing if nothing has been stored yet.
    [[nodiscard]] std::optional<Database> openToRead() const;
    /// Makes the folder and the tables where needed. A database from a newer version is refused, untouched.
    [[nodiscard]] Database openToWrite() const;
    /// Renames a damaged database to a name that is not in use, and gives that name.
    std::filesystem::path setAside() const;

private:
    std::filesystem::path path_;
};

}  // namespace minesweeper
