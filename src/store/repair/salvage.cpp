#include "store/repair/salvage.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "platform/file_lock.hpp"
#include "replay/playthrough.hpp"
#include "store/repair/raw_table.hpp"
#include "store/tables/checksums.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/old_versions.hpp"
#include "store/tables/schema.hpp"

namespace minesweeper::store {
namespace {

/// The pieces of a log up to the first that is missing or bad, and what they hold.
struct ReadableLog {
    std::string bytes;
    std::vector<LogPiece> pieces;
    replay::Log log;
};

ReadableLog readableStartOf(std::vector<LogPiece> pieces, Difficulty difficulty) {
    ValidPieces valid = decodeValidPieces(pieces, difficulty);
    pieces.resize(valid.count);
    std::string bytes;
    for (const LogPiece& piece : pieces) bytes += piece.bytes;
    return {std::move(bytes), std::move(pieces), std::move(valid.log)};
}

replay::Log changesToBoardIn(const replay::Log& log) {
    replay::Log changes;
    std::ranges::copy_if(log, std::back_inserter(changes), [](const replay::LogEntry& entry) {
        const auto* const marker = std::get_if<replay::LogMarker>(&entry.event);
        return marker != nullptr ? *marker == replay::LogMarker::Undo
                                 : !std::holds_alternative<replay::PointerEvent>(entry.event);
    });
    return changes;
}

/// Whether `later` is the same game played further. The clock and the pointer may have gone on in both.
bool goesOnFrom(const ReadableLog& later, const ReadableLog& earlier) {
    if (later.bytes.starts_with(earlier.bytes)) return later.bytes.size() > earlier.bytes.size();
    const replay::Log before = changesToBoardIn(earlier.log);
    const replay::Log after = changesToBoardIn(later.log);
    return after.size() > before.size() && std::equal(before.begin(), before.end(), after.begin());
}

/// Copies the rows of one file.
class Salvager {
public:
    Salvager(Database& database, FoundRows& file, const std::optional<Merging>& merging)
        : database_(database), file_(file), merging_(merging), games_(database, "games") {}

    SalvageCounts run() {
        if (!merging_) reserveIdsUpTo(file_.newestId());
        for (const auto& [key, deletion] : file_.deletions()) copyDeletion(key, deletion);
        for (const auto& [id, fragments] : file_.games()) {
            // A mere gap in another database's ids may be from a loss that was told of long ago.
            if (!merging_ || fragments.key || fragments.hasRemains()) restore(id, fragments);
        }
        for (const auto& [key, deletion] : file_.deletions()) counts_.lost.erase(deletion.id);
        RawTable drills(database_, "drills");
        for (const RowLocation place : file_.drills()) {
            if (const std::optional<RawRow> row = file_.rowAt(place)) drills.insert(*row);
        }
        for (const auto& [name, value] : file_.settings()) copySetting(name, value);
        for (const auto& [key, progress] : file_.puzzles()) savePuzzle(database_, key, progress);
        upgradeOldRows(database_);
        for (const replay::GameKey key : seenBoards_) noteMinesSeen(database_, key);
        for (const replay::GameId id : knownBoards_) markAsKnown(database_, id);
        return std::move(counts_);
    }

private:
    void copySetting(const std::string& name, const std::string& value) {
        if (merging_ && isListSetting(name)) {
            changeListSetting(database_, name, {}, value);
        } else if (!merging_ || merging_->addsSettings || name == lessonsOfVersion1Setting) {
            database_.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, value);
        }
    }

    void copyDeletion(replay::GameKey key, const Deletion& deletion) {
        if (wasDeleted(database_, key) || idOf(database_, key)) return;
        const auto namesake = file_.games().find(deletion.id);
        const bool isOfAGame = namesake != file_.games().end() && namesake->second.row && namesake->second.key != key;
        const std::int64_t id = isOfAGame || isTaken(deletion.id) ? newId() : static_cast<std::int64_t>(deletion.id);
        database_.run("INSERT OR IGNORE INTO deleted_games VALUES (?, ?, ?)", id, static_cast<std::int64_t>(key),
                      deletion.daily);
        reserveIdsUpTo(id);
    }

    void reserveIdsUpTo(std::int64_t id) {
        database_.run("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'", id);
    }

    bool isTaken(replay::GameId id) {
        constexpr std::string_view users =
            "SELECT 1 FROM games WHERE id = ?1 UNION ALL SELECT 1 FROM deleted_games WHERE id = ?1";
        return database_.integer(users, static_cast<std::int64_t>(id)).has_value();
    }

    std::int64_t newId() {
        return database_.integer("SELECT seq + 1 FROM sqlite_sequence WHERE name = 'games'").value();
    }

    void restore(replay::GameId id, const GameFragments& fragments) {
        const std::optional<RawRow> row = fragments.row ? file_.soundRowOf(id) : withFiguresFromLog(id, fragments);
        const std::optional<replay::GameKey> key = row ? keyOf(*row) : fragments.key;
        if (key && wasDeleted(database_, *key)) return;
        const std::optional<replay::GameId> present = key ? idOf(database_, *key) : std::nullopt;
        if (present) {
            ++(row && mend(*present, *row, fragments) ? counts_.mended : counts_.alreadyThere);
        } else if (row && addGame(id, *row, fragments)) {
            ++counts_.added;
            counts_.addedIds.push_back(idOf(database_, keyOf(*row)).value());
        } else {
            counts_.lost.insert(id);
        }
    }

    /// Gives a row that fails its checksum the figures of its log. Returns nothing unless it passes with those.
    std::optional<RawRow> withFiguresFromLog(replay::GameId id, const GameFragments& fragments) {
        std::optional<RawRow> row = file_.failedRowOf(id);
        if (!row) return std::nullopt;
        replay::Log log = logIn(fragments, *row).log;
        const std::int64_t cellSize = games_.integer(*row, "cell_size").value();
        if (log.empty() || cellSize < 1 || cellSize > std::numeric_limits<int>::max()) return std::nullopt;

        replay::Playthrough played({.difficulty = difficultyOf(*row).value(), .cellSize = static_cast<int>(cellSize)});
        for (auto entry = log.begin(); entry != log.end() && !played.hasEnded(); ++entry) played.apply(*entry);
        for (ColumnValue& figure : figureColumns(played.summary(), *played.game().layout()))
            games_.set(*row, figure.column, std::move(figure.value));
        return isSoundGame(id, row->values) ? row : std::nullopt;
    }

    /// Inserts a game, and returns whether it did. One with a result is worth its figures even without a log.
    bool addGame(replay::GameId id, RawRow row, const GameFragments& fragments) {
        const ReadableLog log = logIn(fragments, row);
        const bool hasResult = !std::holds_alternative<std::monostate>(games_.get(row, "result"));
        if (!difficultyOf(row) || (log.pieces.empty() && !hasResult)) return false;

        const std::optional<std::int64_t> daily = games_.integer(row, "daily");
        const bool isLaterTry =
            daily && database_.integer("SELECT 1 FROM games WHERE daily = ? AND origin = 'daily'", daily);
        if (!hasSoundInsight(row.values)) games_.set(row, "insight", {});
        games_.set(row, "id", isTaken(id) ? Value() : Value(static_cast<std::int64_t>(id)));
        games_.set(row, "checksum", {});
        games_.insert(row);
        const std::optional<replay::GameId> added = idOf(database_, keyOf(row));
        if (!added) return false;

        storeLog(*added, log);
        if (std::optional<RawRow> rival = file_.rowAt(fragments.rival)) {
            rival->values.front() = static_cast<std::int64_t>(*added);
            RawTable(database_, "rivals").insert(*rival);
        }
        if (isLaterTry) knownBoards_.push_back(*added);
        if (merging_ && daily) {
            Statement others = database_.query("SELECT key FROM games WHERE daily = ? AND id <> ?", daily,
                                               static_cast<std::int64_t>(*added));
            while (others.next()) seenBoards_.push_back(replay::GameKey{others.integer()});
        }
        return true;
    }

    /// Takes from the file what the stored game lacks, and returns whether that was anything.
    bool mend(replay::GameId id, const RawRow& row, const GameFragments& fragments) {
        const std::vector<LogPiece> stored = logPiecesOf(database_, id);
        const std::optional<Difficulty> difficulty = difficultyOf(row);
        if (games_.integer(row, "mines_seen") == 1) seenBoards_.push_back(keyOf(row));
        if (!difficulty || stored == file_.piecesOf(fragments)) return false;
        const ReadableLog ours = readableStartOf(stored, *difficulty);
        const ReadableLog theirs = logIn(fragments, row);

        const auto number = static_cast<std::int64_t>(id);
        const bool isUnfinished =
            database_.integer("SELECT coalesce(moved_at, left_at) FROM games WHERE id = ?", number).has_value();
        if (isUnfinished && !ours.pieces.empty()) {
            if (goesOnFrom(theirs, ours)) return replaceGame(id, row, fragments);
            const bool isOverThere = !games_.integer(row, "moved_at") && !games_.integer(row, "left_at");
            if (merging_ && isOverThere) seenBoards_.push_back(keyOf(row));
            return false;
        }

        // A log from before or after the game's end would not fit its figures.
        const bool isOfSameEnd =
            database_
                .integer("SELECT 1 FROM games WHERE id = ? AND time_ms IS ? AND (moved_at IS NULL) = ?", number,
                         games_.integer(row, "time_ms"), !games_.integer(row, "moved_at"))
                .has_value();
        if (!isOfSameEnd || theirs.bytes.size() <= ours.bytes.size()) return false;
        storeLog(id, theirs);
        return true;
    }

    bool replaceGame(replay::GameId id, const RawRow& row, const GameFragments& fragments) {
        const replay::GameKey key = keyOf(row);
        if (merging_ && key != merging_->released) {
            locks_.push_back(platform::FileLock::acquire(merging_->lockFile, static_cast<std::int64_t>(key)));
            if (!locks_.back()) {
                counts_.inUse.push_back(key);
                return false;
            }
        }
        if (goesOnAsKnown(database_, key)) knownBoards_.push_back(id);
        database_.run("DELETE FROM games WHERE id = ?", static_cast<std::int64_t>(id));
        database_.run("DELETE FROM deleted_games WHERE id = ?", static_cast<std::int64_t>(id));
        if (!addGame(id, row, fragments)) throwUserError("store.damaged_game"_text);
        return true;
    }

    void storeLog(replay::GameId id, const ReadableLog& log) {
        database_.run("DELETE FROM logs WHERE game = ?", static_cast<std::int64_t>(id));
        for (const LogPiece& piece : log.pieces) insertLogPiece(database_, id, piece.position, piece.bytes);
    }

    ReadableLog logIn(const GameFragments& fragments, const RawRow& game) {
        const std::optional<Difficulty> difficulty = difficultyOf(game);
        return difficulty ? readableStartOf(file_.piecesOf(fragments), *difficulty) : ReadableLog{};
    }

    [[nodiscard]] replay::GameKey keyOf(const RawRow& game) const {
        return replay::GameKey{games_.integer(game, "key").value()};
    }

    [[nodiscard]] std::optional<Difficulty> difficultyOf(const RawRow& game) const {
        const auto number = [&](std::string_view name) { return static_cast<int>(games_.integer(game, name).value()); };
        try {
            return checkedDifficulty(number("width"), number("height"), number("mines"));
        } catch (const UserError&) {
            return std::nullopt;
        }
    }

    Database& database_;
    FoundRows& file_;
    const std::optional<Merging>& merging_;
    RawTable games_;
    std::vector<std::unique_ptr<platform::FileLock>> locks_;
    // These can be marked once the rows of older versions are complete.
    std::vector<replay::GameId> knownBoards_;
    std::vector<replay::GameKey> seenBoards_;
    SalvageCounts counts_;
};

}  // namespace

SalvageCounts salvageInto(Database& database, FoundRows& file, const std::optional<Merging>& merging) {
    if (isMissingTable(database)) throw StoreError(StoreError::Kind::Transient, "store.lacks_table"_text);
    return Salvager(database, file, merging).run();
}

bool catchUpWithLog(Database& database, FoundRows& file, replay::GameId id) {
    const auto fragments = file.games().find(id);
    const std::vector<LogPiece> stored = logPiecesOf(database, id);
    if (fragments == file.games().end() || stored.empty()) return false;
    replay::GameRow row = loadGame(database, id).row;
    // No log tells whether a game was watched or aided. What is left of its row does, and else a left one may have
    // been.
    const std::optional<RawRow> sound = file.soundRowOf(id);
    const std::optional<RawRow> remains = sound ? sound : file.failedRowOf(id);
    const RawTable games(database, "games");
    std::vector<LogPiece> pieces = file.piecesOf(fragments->second);
    const bool mayHaveChanged = row.leftAt || pieces != stored;
    if (remains ? mayHaveChanged && games.integer(*remains, "mines_seen") == 1 : row.leftAt.has_value())
        noteMinesSeen(database, row.key);
    row.aided = row.aided || (remains && games.integer(*remains, "aided") == 1);
    const auto lastMove = database.integer("SELECT moved_at FROM games WHERE id = ?", static_cast<std::int64_t>(id));
    if (pieces == stored || (sound && lastMove && games.integer(*sound, "moved_at") == lastMove)) return true;

    const ReadableLog ours = readableStartOf(stored, row.facts.difficulty);
    const ReadableLog theirs = readableStartOf(std::move(pieces), row.facts.difficulty);
    if (!theirs.bytes.starts_with(ours.bytes)) return false;

    const replay::Playthrough played(replay::Recording{row.facts, theirs.log});
    row.assisted = row.assisted || played.isAssisted();
    if (played.game().isOver()) {
        row.movedAt.reset();
        row.leftAt.reset();
    } else if (!row.movedAt && !row.leftAt) {
        row.leftAt = row.facts.date;  // Its loss was undone.
    }
    if (played.hasEnded() || row.leftAt) row.summary = played.summary();
    saveGame(database, row, theirs.bytes, *played.game().layout());
    return true;
}

}  // namespace minesweeper::store
