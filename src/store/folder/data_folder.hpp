#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "platform/file_lock.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {

/// The folder that holds a player's database and the locks on its games.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path databaseFile() const { return path_ / "minesweeper.db"; }
    [[nodiscard]] std::filesystem::path lockFile() const { return path_ / "games.lock"; }
    [[nodiscard]] std::filesystem::path backupFolder() const { return path_ / "backups"; }

    /// Opens the database for reading. Returns nothing if nothing has been stored yet. One that is missing counts as
    /// damaged if the folder has something to restore it from.
    [[nodiscard]] std::optional<Database> openToRead() const;
    /// Opens the database for writing, and makes the folder and the tables where needed. For a database from a newer
    /// version it throws StoreError and changes nothing.
    [[nodiscard]] Database openToWrite() const;
    /// Whether `file` is the database, one of its side files or a lock file, under any name. It opens nothing.
    [[nodiscard]] bool isOwnFile(const std::filesystem::path& file) const;

    /// Takes the lock for writing or replacing the database, so that no write goes to a file that is being replaced.
    [[nodiscard]] std::unique_ptr<platform::FileLock> lockDatabase(std::chrono::milliseconds timeout) const;
    /// Takes the lock for making a backup. Returns null while another program holds it.
    [[nodiscard]] std::unique_ptr<platform::FileLock> lockBackups() const;

    // A new database is built as a draft under another name, so that a half-made one is never taken for the real one.
    // These functions need the database's lock.

    [[nodiscard]] Database beginDraft() const;
    void discardDraft() const;
    /// Makes the draft the database. The draft must be closed, and the old database gone.
    void installDraft() const;
    /// Whether a repair ended between setting the damaged file aside and installing its draft.
    [[nodiscard]] bool isRepairCutOff() const;
    /// Installs the draft that is there, or else a new and empty one.
    void finishDraft() const;
    /// Renames a damaged database to a name that is not in use, and returns that name.
    std::filesystem::path setAside() const;
    /// Lists the damaged databases that were set aside, the latest first.
    [[nodiscard]] std::vector<std::filesystem::path> filesSetAside() const;

    /// Returns a warning if the write-ahead log has commits that SQLite will ignore.
    [[nodiscard]] std::optional<Message> walWarning() const;
    /// Like `walWarning`, and keeps a copy of a damaged log. Call it before writing, which would overwrite that log.
    [[nodiscard]] std::optional<Message> keepDamagedWal() const;

private:
    [[nodiscard]] std::filesystem::path draftFile() const { return path_ / "minesweeper.draft.db"; }
    [[nodiscard]] Database openDraft() const;
    void createIfMissing() const;

    std::filesystem::path path_;
};

/// Lists the files of `folder` whose names have this start and end, in no order. Empty if it cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> filesMatching(const std::filesystem::path& folder,
                                                               std::string_view start, std::string_view end);

}  // namespace minesweeper::store
