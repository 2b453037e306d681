#include "store/repair/repair.hpp"

#include <fstream>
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
        FoundRows rows(backup);
        salvageInto(draft, rows);
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::TooNew && error.reason().key() != "store.unreadable"_text) throw;
    }
}

std::set<replay::GameId> idsFrom(Database& database, std::string_view query) {
    std::set<replay::GameId> ids;
    for (Statement rows = database.query(query); rows.next();) ids.insert(replay::GameId{rows.integer()});
    return ids;
}

void countContents(Database& database, RepairReport& repair) {
    repair.hasSettings = countOf(database, "SELECT count(*) FROM settings") > 0;
    repair.games = countOf(database, "SELECT count(*) FROM games");
    repair.withoutLog = countOf(database, "SELECT count(*) FROM games WHERE id NOT IN (SELECT game FROM logs)");
}

bool hasRemainsOf(const FoundRows& file, replay::GameId id) {
    const auto game = file.games().find(id);
    return game != file.games().end() && game->second.hasRemains();
}

RepairReport fillDraft(Database& draft, const DataFolder& folder) {
    RepairReport repair;
    FoundRows damaged(folder.databaseFile());
    std::set<replay::GameId> lost = salvageInto(draft, damaged).lost;
    const std::set<replay::GameId> salvaged = idsFrom(draft, "SELECT id FROM games");
    for (const std::filesystem::path& backup : backupsIn(folder)) salvageBackup(draft, backup);

    const std::set<replay::GameId> open =
        idsFrom(draft, "SELECT id FROM games WHERE coalesce(result, 'abandoned') = 'abandoned'");
    for (const replay::GameId id : idsFrom(draft, "SELECT id FROM games")) {
        lost.erase(id);
        if (salvaged.contains(id)) continue;
        repair.mayHaveUndeleted = repair.mayHaveUndeleted || !hasRemainsOf(damaged, id);
        // A game that was open at the backup may have been played to its end since.
        if (!catchUpWithLog(draft, damaged, id) && open.contains(id)) {
            const auto key = draft.integer("SELECT key FROM games WHERE id = ?", static_cast<std::int64_t>(id));
            noteMinesSeen(draft, replay::GameKey{key.value()});
        }
    }
    for (const replay::GameId id : idsFrom(draft, "SELECT id FROM deleted_games")) lost.erase(id);
    repair.lost = static_cast<int>(lost.size());
    countContents(draft, repair);
    return repair;
}

/// Takes the last step of a repair that was cut off. What that had found to be lost is no longer known.
RepairReport finishRepair(const DataFolder& folder) {
    RepairReport repair{.setAsideAs = folder.filesSetAside().front().filename()};
    folder.finishDraft();
    Database database = folder.openToRead().value();
    countContents(database, repair);
    return repair;
}

Fault faultIn(const DataFolder& folder) {
    std::error_code error;
    if (!std::filesystem::exists(folder.databaseFile(), error)) return Fault::Missing;
    return std::filesystem::is_empty(folder.databaseFile(), error) ? Fault::Empty : Fault::Damaged;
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
    if (folder.isRepairCutOff()) return finishRepair(folder);
    const Fault fault = faultIn(folder);
    // An empty file stands in, so that a write-ahead log that is left is read and kept like any other.
    if (fault == Fault::Missing) std::ofstream(folder.databaseFile()).close();
    RepairReport repair = makeDraft(folder);
    repair.fault = fault;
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
    if (repair.mayHaveUndeleted) counts = makeMessage("store.deleted_back"_text, counts);
    if (repair.fault == Fault::Missing) return makeMessage("store.was_missing"_text, counts);
    if (repair.fault == Fault::Empty) return makeMessage("store.was_empty"_text, counts);
    return makeMessage("store.set_aside"_text, counts, platform::toText(repair.setAsideAs));
}

}  // namespace minesweeper::store
