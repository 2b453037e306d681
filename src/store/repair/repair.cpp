#include "store/repair/repair.hpp"

#include <mutex>

#include "platform/system.hpp"
#include "store/repair/backups.hpp"
#include "store/repair/salvage.hpp"
#include "store/tables/schema.hpp"

namespace minesweeper::store {
namespace {

bool needsRepair(const DataFolder& folder, RepairCause cause) {
    try {
        std::optional<Database> database = folder.openToRead();
        if (!database) return false;
        checkIntegrity(*database);
        return cause == RepairCause::CorruptionOrMissingTable && isMissingTable(*database);
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::Damaged) throw;
        return true;
    }
}

int countOf(Database& database, std::string_view query) {
    return static_cast<int>(database.integer(query).value_or(0));
}

/// A backup that cannot be opened, or is from a newer version, must not stop the repair.
void salvageBackup(Database& draft, const std::filesystem::path& backup) {
    try {
        salvageInto(draft, backup);
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::TooNew && error.reason().key() != "store.unreadable"_text) throw;
    }
}

RepairReport fillDraft(Database& draft, const DataFolder& folder) {
    RepairReport repair{.wasEmpty = folder.isDatabaseEmptied()};
    std::set<replay::GameId> lost = salvageInto(draft, folder.databaseFile()).lost;
    for (const std::filesystem::path& backup : backupsIn(folder)) salvageBackup(draft, backup);

    Statement accountedFor = draft.query("SELECT id FROM games UNION ALL SELECT id FROM deleted_games");
    while (accountedFor.next()) lost.erase(replay::GameId{accountedFor.integer()});
    repair.lost = static_cast<int>(lost.size());
    repair.hasSettings = countOf(draft, "SELECT count(*) FROM settings") > 0;
    repair.games = countOf(draft, "SELECT count(*) FROM games");
    repair.withoutLog = countOf(draft, "SELECT count(*) FROM games WHERE id NOT IN (SELECT game FROM logs)");
    return repair;
}

RepairReport makeDraft(const DataFolder& folder) {
    try {
        RepairReport repair;
        Database draft = folder.beginDraft();
        draft.inTransaction([&] { repair = fillDraft(draft, folder); });
        return repair;
    } catch (...) {
        folder.discardDraft();  // It may be what has filled the disk.
        throw;
    }
}

}  // namespace

std::optional<RepairReport> repairIfDamaged(const DataFolder& folder, RepairCause cause, std::shared_mutex& readers) {
    // Long enough for another program to finish the same repair.
    const std::unique_ptr<platform::FileLock> lock = folder.lockDatabase(std::chrono::seconds(30));
    if (!needsRepair(folder, cause)) return std::nullopt;
    RepairReport repair = makeDraft(folder);
    const std::scoped_lock noReaders(readers);
    repair.setAsideAs = folder.setAside();
    folder.installDraft();
    return repair;
}

Message repairMessage(const RepairReport& repair) {
    Message counts = makeMessage("store.games_back"_text, repair.games, repair.lost);
    if (repair.withoutLog > 0)
        counts = makeMessage("store.games_back_in_part"_text, repair.games, repair.lost, repair.withoutLog);
    if (!repair.hasSettings) counts = makeMessage("store.no_settings_back"_text, counts);
    if (repair.wasEmpty) return makeMessage("store.was_empty"_text, counts);
    return makeMessage("store.set_aside"_text, counts, platform::toText(repair.setAsideAs));
}

}  // namespace minesweeper::store
