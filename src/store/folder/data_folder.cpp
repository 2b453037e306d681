#include "store/folder/data_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "platform/system.hpp"
#include "store/sqlite/wal_file.hpp"
#include "store/tables/old_versions.hpp"
#include "store/tables/schema.hpp"

namespace minesweeper::store {
namespace {

using namespace std::chrono_literals;
using ErrorKind = StoreError::Kind;

constexpr std::string_view setAsidePrefix = "minesweeper.damaged-";
constexpr std::array sideFileEndings{"-wal", "-shm", "-journal"};

// Bytes of the lock file.
constexpr std::string_view folderLockName = "database.lock";
constexpr std::int64_t databaseByte = 0;
constexpr std::int64_t backupsByte = 1;

/// Whether the file is known not to exist. One that cannot be looked at may well be there.
bool isMissing(const std::filesystem::path& file) {
    std::error_code error;
    return std::filesystem::status(file, error).type() == std::filesystem::file_type::not_found;
}

void removeSideFilesOf(const std::filesystem::path& database) {
    std::error_code ignored;
    for (const char* const ending : sideFileEndings)
        std::filesystem::remove(std::filesystem::path(database) += ending, ignored);
}

std::filesystem::path unusedName(const std::filesystem::path& folder, std::string_view extension) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        std::filesystem::path name = fmt::format("{}{}{}", setAsidePrefix, number, extension);
        if (!std::filesystem::exists(folder / name, ignored)) return name;
    }
}

bool cannotBeOpened(const std::filesystem::path& wal) {
    std::error_code error;
    if (!std::filesystem::exists(wal, error) || FileBytes(wal).isOpen()) return false;
    return std::filesystem::exists(wal, error);  // Another program may have just closed the database.
}

bool isDamagedWal(const std::filesystem::path& wal) {
    // A log that another program is writing can look damaged for a moment.
    if (!WalFile(wal).isDamaged()) return false;
    std::this_thread::sleep_for(20ms);
    return WalFile(wal).isDamaged();
}

Database openChecked(const std::filesystem::path& file, Database::Access access) {
    Database database(file, access);
    database.setBusyTimeout(100ms);
    database.checkHeader();
    const int version = checkedSchemaVersion(database);
    if (version == 0) throwDamaged();  // Ours get their tables before they get this name.
    createCompatibilityViews(database, version);
    return database;
}

}  // namespace

std::optional<Database> DataFolder::openToRead() const {
    std::error_code unreachable;
    if (std::filesystem::is_regular_file(path_, unreachable))
        throw StoreError(ErrorKind::Transient, "store.not_a_folder"_text);
    if (isMissing(databaseFile())) {
        std::error_code noLog;
        const bool hasWal = std::filesystem::file_size(walOf(databaseFile()), noLog) > 0 && !noLog;
        const bool hadData =
            hasWal || isRepairCutOff() || !filesMatching(backupFolder(), "minesweeper-", ".db").empty();
        if (!hadData) return std::nullopt;
        // Another thread may have made it just now.
        if (isMissing(databaseFile())) throw StoreError(ErrorKind::Damaged, "store.missing"_text);
    }
    // SQLite could take less than a page for a new database, and delete its write-ahead log.
    constexpr std::uintmax_t smallestPage = 512;
    const std::uintmax_t size = std::filesystem::file_size(databaseFile(), unreachable);
    if (size == 0) throw StoreError(ErrorKind::Damaged, "store.empty"_text);
    if (size < smallestPage) throwDamaged();
    try {
        return openChecked(databaseFile(), Database::Access::Read);
    } catch (const StoreError& error) {
        if (error.kind() != ErrorKind::Transient) throw;
    }
    try {
        return openChecked(databaseFile(), Database::Access::ReadImmutable);
    } catch (const StoreError& error) {
        if (error.reason().key() != "store.read_only"_text) throw;
        throw StoreError(ErrorKind::Transient, "store.unreadable"_text);
    }
}

Database DataFolder::openToWrite() const {
    std::error_code showsOnOpening;
    std::filesystem::create_directories(path_, showsOnOpening);
    (void)openToRead();  // Looks at the version with a connection that cannot change the file.
    createIfMissing();
    if (cannotBeOpened(walOf(databaseFile()))) throw StoreError(ErrorKind::Transient, "store.wal_closed"_text);

    Database database(databaseFile(), Database::Access::Write);
    database.setBusyTimeout(1s);
    try {
        // With a write-ahead log, readers never wait, and a commit outlives the process without waiting for the disk.
        // Deleted rows are overwritten, so that salvage cannot take them for live ones.
        database.runScript("PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON");
        database.runScript("PRAGMA foreign_keys = OFF");
        upgradeSchema(database);
        database.runScript("PRAGMA foreign_keys = ON");
    } catch (const StoreError&) {
        database.disableCheckpointOnClose();
        throw;
    }
    return database;
}

bool DataFolder::isOwnFile(const std::filesystem::path& file) const {
    std::vector<std::filesystem::path> own{databaseFile(), lockFile(), path_ / folderLockName};
    for (const char* const ending : sideFileEndings) own.push_back(databaseFile() += ending);
    std::error_code eitherIsMissing;
    return std::ranges::any_of(own, [&](const std::filesystem::path& each) {
        return std::filesystem::equivalent(file, each, eitherIsMissing);
    });
}

void DataFolder::createIfMissing() const {
    if (!isMissing(databaseFile())) return;
    const std::unique_ptr<platform::FileLock> lock = lockDatabase(1s);
    if (!openToRead()) finishDraft();
}

bool DataFolder::isRepairCutOff() const {
    return isMissing(databaseFile()) && !isMissing(draftFile()) && !filesSetAside().empty();
}

void DataFolder::finishDraft() const {
    try {
        (void)openDraft();
    } catch (const StoreError& error) {
        if (error.kind() != ErrorKind::Damaged) throw;
        (void)beginDraft();
    }
    installDraft();
}

std::unique_ptr<platform::FileLock> DataFolder::lockDatabase(std::chrono::milliseconds timeout) const {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (true) {
        if (std::unique_ptr<platform::FileLock> lock =
                platform::FileLock::acquire(path_ / folderLockName, databaseByte))
            return lock;
        if (std::chrono::steady_clock::now() > deadline) throw StoreError(ErrorKind::Locked, "store.locked"_text);
        std::this_thread::sleep_for(2ms);
    }
}

std::unique_ptr<platform::FileLock> DataFolder::lockBackups() const {
    return platform::FileLock::acquire(path_ / folderLockName, backupsByte);
}

Database DataFolder::openDraft() const {
    Database draft(draftFile(), Database::Access::Write);
    draft.runScript("PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF");
    upgradeSchema(draft);
    draft.runScript("PRAGMA foreign_keys = ON");
    return draft;
}

Database DataFolder::beginDraft() const {
    discardDraft();
    return openDraft();
}

void DataFolder::discardDraft() const {
    std::error_code ignored;
    std::filesystem::remove(draftFile(), ignored);
    removeSideFilesOf(draftFile());
}

void DataFolder::installDraft() const {
    // Changing the mode later would lock readers out for a moment.
    Database(draftFile(), Database::Access::Write).runScript("PRAGMA journal_mode = WAL");
    removeSideFilesOf(databaseFile());  // SQLite would apply an earlier file's log to this one.
    std::error_code error;
    std::filesystem::rename(draftFile(), databaseFile(), error);
    if (error) throw StoreError(ErrorKind::Transient, makeMessage("store.failed"_text, error.message()));
}

std::filesystem::path DataFolder::setAside() const {
    std::filesystem::path name = unusedName(path_, ".db");
    std::error_code error;
    std::filesystem::rename(databaseFile(), path_ / name, error);
    if (error) throw StoreError(ErrorKind::Transient, makeMessage("store.not_renamed"_text, error.message()));
    for (const char* const ending : sideFileEndings)
        std::filesystem::rename(databaseFile() += ending, (path_ / name) += ending, error);
    return name;
}

std::vector<std::filesystem::path> DataFolder::filesSetAside() const {
    std::vector<std::filesystem::path> files = filesMatching(path_, setAsidePrefix, ".db");
    const auto byNumber = [](const std::filesystem::path& file) { return std::pair(file.native().size(), file); };
    std::ranges::sort(files, std::greater{}, byNumber);
    return files;
}

std::optional<Message> DataFolder::walWarning() const {
    const std::filesystem::path wal = walOf(databaseFile());
    if (cannotBeOpened(wal) || isDamagedWal(wal)) return "store.wal_unreadable"_text;
    return std::nullopt;
}

std::optional<Message> DataFolder::keepDamagedWal() const {
    std::optional<Message> warning = walWarning();
    if (!warning) return std::nullopt;
    const std::filesystem::path name = unusedName(path_, ".wal");
    std::error_code error;
    if (!std::filesystem::copy_file(walOf(databaseFile()), path_ / name, error)) return warning;
    return makeMessage("store.wal_kept"_text, *warning, platform::toText(name));
}

std::vector<std::filesystem::path> filesMatching(const std::filesystem::path& folder, std::string_view start,
                                                 std::string_view end) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), last; !error && entry != last;
         entry.increment(error)) {
        const std::string name = platform::toText(entry->path().filename());
        if (name.starts_with(start) && name.ends_with(end)) files.push_back(entry->path());
    }
    return files;
}

}  // namespace minesweeper::store
