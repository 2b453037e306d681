#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "platform/file_lock.hpp"
#include "store/sqlite.hpp"

namespace minesweeper {

/// The folder that holds a player's database and the locks on its games.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path databaseFile() const { return path_ / "minesweeper.db"; }
    [[nodiscard]] std::filesystem::path lockFile() const { return path_ / "games.lock"; }
    [[nodiscard]] std::filesystem::path backupFolder() const { return path_ / "backups"; }

    /// Nothing if nothing has been stored yet.
    [[nodiscard]] std::optional<Database> openToRead() const;
    /// Makes the folder and the tables where needed. A database from a newer version is refused, untouched.
    [[nodiscard]] Database openToWrite() const;
    [[nodiscard]] bool isDatabaseEmptied() const;

    /// Held to write to the database and to replace it, so that no write goes to a file that is being replaced.
    [[nodiscard]] std::unique_ptr<FileLock> lockDatabase(std::chrono::milliseconds patience) const;
    /// Null while another program makes a backup.
    [[nodiscard]] std::unique_ptr<FileLock> lockBackups() const;

    // A database is made under another name, so that its own never stands for half of one. These need its lock.

    [[nodiscard]] Database beginDraft() const;
    void discardDraft() const;
    /// The draft must be closed, and the database gone.
    void installDraft() const;
    /// Renames a damaged database to a name that is not in use, and gives that name.
    std::filesystem::path setAside() const;
    /// The latest first.
    [[nodiscard]] std::vector<std::filesystem::path> filesSetAside() const;

    /// Says so if SQLite will pass over commits in the write-ahead log.
    [[nodiscard]] std::optional<Message> walWarning() const;
    /// The same before writing, which would overwrite a damaged log: it is copied first.
    [[nodiscard]] std::optional<Message> keepDamagedWal() const;

private:
    [[nodiscard]] std::filesystem::path draftFile() const { return path_ / "minesweeper.draft.db"; }
    [[nodiscard]] Database openDraft() const;
    void createIfMissing() const;

    std::filesystem::path path_;
};

/// The files of a folder whose names start and end so, in no order. None if the folder cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> filesNamed(const std::filesystem::path& folder, std::string_view start,
                                                            std::string_view end);

}  // namespace minesweeper
