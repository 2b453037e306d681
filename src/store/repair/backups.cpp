#include "store/repair/backups.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// Checks the database and copies it. Returns false if it was stopped.
bool copyIfSound(Database& database, const std::filesystem::path& copy, const std::stop_token& stop) {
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

/// Deletes all but the newest backups. `latest` stays even if a wrong clock has dated others after it.
void dropOldBackups(const DataFolder& folder, const std::filesystem::path& latest) {
    std::vector<std::filesystem::path> others = backupsIn(folder);
    std::erase(others, latest);
    std::error_code ignored;
    for (; others.size() >= backupsKept; others.pop_back()) std::filesystem::remove(others.back(), ignored);
}

}  // namespace

std::vector<std::filesystem::path> backupsIn(const DataFolder& folder) {
    std::vector<std::filesystem::path> files = filesMatching(folder.backupFolder(), backupPrefix, ".db");
    // A copy that the player has put there under a similar name is not ours to drop.
    const std::size_t nameLength = backupNameFor(std::chrono::sys_days()).size();
    std::erase_if(files, [&](const std::filesystem::path& file) {
        return platform::toText(file.filename()).size() != nameLength;
    });
    std::ranges::sort(files, std::greater{});
    return files;
}

void backUp(const DataFolder& folder, std::chrono::sys_days today, const std::stop_token& stop) {
    const std::filesystem::path backup = folder.backupFolder() / backupNameFor(today);
    const std::filesystem::path draft = folder.backupFolder() / "draft.db";
    const std::unique_ptr<platform::FileLock> lock = folder.lockBackups();
    std::error_code error;
    if (!lock || std::filesystem::exists(backup, error)) return;
    std::optional<Database> database = folder.openToRead();
    if (!database) return;
    dropCompatibilityViews(*database);

    std::filesystem::create_directories(folder.backupFolder(), error);
    for (const std::filesystem::path& leftOver : filesMatching(folder.backupFolder(), "draft.db", ""))
        std::filesystem::remove(leftOver, error);
    checkRoomForBackup(folder);
    if (!copyIfSound(*database, draft, stop)) return;
    std::filesystem::rename(draft, backup, error);
    if (error) throw StoreError(StoreError::Kind::Transient, makeMessage("store.failed"_text, error.message()));
    dropOldBackups(folder, backup);
}

}  // namespace minesweeper::store
