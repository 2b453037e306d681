#include "store/repair/backups.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "platform/system.hpp"
#include "store/tables/old_versions.hpp"
#include "store/tables/schema.hpp"

namespace minesweeper::store {
namespace {

constexpr std::string_view backupPrefix = "minesweeper-";

std::string backupNameFor(std::chrono::year_month_day day) {
    return fmt::format("{}{:04}-{:02}-{:02}.db", backupPrefix, static_cast<int>(day.year()),
                       static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

/// Throws StoreError if the disk is nearly full: a backup must not take the room that play needs.
void checkRoomForBackup(const DataFolder& folder) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(folder.databaseFile(), error);
    if (!error && std::filesystem::space(folder.path(), error).available / 2 < size)
        throw StoreError(StoreError::Kind::Transient, "store.full"_text);
}

void renameOrThrow(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (error) throw StoreError(StoreError::Kind::Transient, makeMessage("store.failed"_text, error.message()));
}

/// Checks the database and copies it. Returns false if it was stopped.
bool copyIfSound(Database& database, const std::filesystem::path& copy, const std::stop_token& stop) {
    dropCompatibilityViews(database);
    const std::stop_callback interruption(stop, [&] { database.interrupt(); });
    try {
        if (!stop.stop_requested()) checkIntegrity(database);
        if (!stop.stop_requested()) database.run("VACUUM INTO ?", platform::toText(std::filesystem::absolute(copy)));
    } catch (const StoreError&) {
        std::error_code ignored;
        std::filesystem::remove(copy, ignored);
        if (!stop.stop_requested()) throw;
    }
    return !stop.stop_requested();
}

/// Holds the names of the backups, one to a line, the last made first.
std::filesystem::path orderFileOf(const DataFolder& folder) { return folder.backupFolder() / "order.txt"; }

void noteAsLatest(const DataFolder& folder, const std::filesystem::path& backup) {
    const std::filesystem::path draft = orderFileOf(folder) += ".new";
    std::ofstream names(draft);
    names << platform::toText(backup.filename()) << '\n';
    for (const std::filesystem::path& earlier : backupsIn(folder))
        names << platform::toText(earlier.filename()) << '\n';
    names.close();
    renameOrThrow(draft, orderFileOf(folder));
}

/// Adds the keys of a backup's games, deleted ones too, and returns whether one that it has whole was not among them.
/// Of a backup that cannot be read, that must be assumed.
bool addKeysOf(const std::filesystem::path& backup, std::set<std::int64_t>& keys) {
    try {
        Database database(backup, Database::Access::ReadImmutable);
        const std::size_t before = keys.size();
        for (Statement rows = database.query("SELECT key FROM games"); rows.next();) keys.insert(rows.integer());
        const bool hasMore = keys.size() > before;
        if (checkedSchemaVersion(database) < 2) return hasMore;
        for (Statement rows = database.query("SELECT key FROM deleted_games"); rows.next();)
            keys.insert(rows.integer());
        return hasMore;
    } catch (const StoreError&) {
        return true;
    }
}

void dropOldBackups(const DataFolder& folder, std::size_t kept) {
    const std::vector<std::filesystem::path> backups = backupsIn(folder);
    if (backups.size() <= kept) return;
    // The later backups among those kept have the games that are safe, so each older one is measured against them.
    std::set<std::int64_t> accountedFor;
    std::error_code ignored;
    for (std::size_t index = 0; index < backups.size(); ++index) {
        const bool hasMore = addKeysOf(backups[index], accountedFor);
        if (index >= kept && !hasMore) std::filesystem::remove(backups[index], ignored);
    }
}

}  // namespace

std::vector<std::filesystem::path> backupsIn(const DataFolder& folder) {
    std::vector<std::filesystem::path> files = filesMatching(folder.backupFolder(), backupPrefix, ".db");
    // A copy that the player has put there under a similar name is not ours to drop.
    const std::size_t nameLength = backupNameFor(std::chrono::sys_days()).size();
    std::erase_if(files, [&](const std::filesystem::path& file) {
        return platform::toText(file.filename()).size() != nameLength;
    });
    std::vector<std::string> order;
    std::ifstream names(orderFileOf(folder));
    for (std::string name; names >> name;) order.push_back(name);
    // Those that are not listed count as the oldest, and go by their dates.
    std::ranges::sort(files, std::greater{}, [&](const std::filesystem::path& file) {
        return std::pair(order.end() - std::ranges::find(order, platform::toText(file.filename())), file);
    });
    return files;
}

void backUp(const DataFolder& folder, std::chrono::sys_days today, std::size_t kept, const std::stop_token& stop) {
    const std::filesystem::path backup = folder.backupFolder() / backupNameFor(today);
    const std::filesystem::path draft = folder.backupFolder() / "draft.db";
    const std::unique_ptr<platform::FileLock> lock = folder.lockBackups();
    std::error_code error;
    if (!lock || std::filesystem::exists(backup, error)) return;
    std::optional<Database> database = folder.openToRead();
    if (!database) return;

    std::filesystem::create_directories(folder.backupFolder(), error);
    for (const std::filesystem::path& leftOver : filesMatching(folder.backupFolder(), "draft.db", ""))
        std::filesystem::remove(leftOver, error);
    checkRoomForBackup(folder);
    if (!copyIfSound(*database, draft, stop)) return;
    noteAsLatest(folder, backup);
    renameOrThrow(draft, backup);
    dropOldBackups(folder, kept);
}

void copyDatabase(Database& database, const std::filesystem::path& file) {
    const std::filesystem::path draft = std::filesystem::path(file) += ".draft";
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    copyIfSound(database, draft, {});
    renameOrThrow(draft, file);
}

}  // namespace minesweeper::store
