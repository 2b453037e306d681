#include "store/tables/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <string>

#include "store/tables/checksums.hpp"
#include "store/tables/old_versions.hpp"

namespace minesweeper::store {
namespace {

/// Step N takes a database from version N to N + 1. A released step never changes; add another.
/// Salvage knows a row by the order and the types of its columns, so a new column goes last. Every step must
/// change the schema, because that is how a newer version is told from a spoilt number.
constexpr std::array schemaSteps{R"(
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        key INTEGER NOT NULL UNIQUE,
        date INTEGER,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        rules TEXT NOT NULL,
        origin TEXT NOT NULL,
        assisted INTEGER NOT NULL DEFAULT 0,
        result TEXT,
        time_ms INTEGER,
        bbbv_solved INTEGER,
        bbbv INTEGER,
        openings INTEGER,
        islands INTEGER,
        zini INTEGER,
        left_clicks INTEGER,
        right_clicks INTEGER,
        double_clicks INTEGER,
        effective_clicks INTEGER,
        path REAL,
        cell_size INTEGER NOT NULL,
        player TEXT NOT NULL,
        moved_at INTEGER,
        daily INTEGER
    );
    CREATE INDEX by_date ON games (date);
    CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL;
    CREATE INDEX unfinished ON games (moved_at) WHERE moved_at IS NOT NULL;
    CREATE INDEX records ON games (width, height, mines, rules, time_ms)
        WHERE result = 'won' AND origin = 'dealt' AND assisted = 0;

    CREATE TABLE logs (
        game INTEGER NOT NULL REFERENCES games (id),
        position INTEGER NOT NULL,
        bytes BLOB NOT NULL,
        PRIMARY KEY (game, position)
    );

    CREATE TABLE drills (
        id INTEGER PRIMARY KEY,
        pattern TEXT NOT NULL,
        played INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        due INTEGER NOT NULL,
        position TEXT NOT NULL UNIQUE
    );
    CREATE INDEX drills_due ON drills (due);
    CREATE INDEX drills_missed ON drills (pattern, misses);
)",
                                 R"(
    CREATE TABLE new_games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key INTEGER NOT NULL UNIQUE,
        date INTEGER,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        rules TEXT NOT NULL,
        origin TEXT NOT NULL,
        assisted INTEGER NOT NULL DEFAULT 0,
        result TEXT,
        time_ms INTEGER,
        bbbv_solved INTEGER,
        bbbv INTEGER,
        openings INTEGER,
        islands INTEGER,
        zini INTEGER,
        left_clicks INTEGER,
        right_clicks INTEGER,
        double_clicks INTEGER,
        effective_clicks INTEGER,
        path REAL,
        cell_size INTEGER NOT NULL,
        player TEXT NOT NULL,
        moved_at INTEGER,
        daily INTEGER,
        country TEXT NOT NULL DEFAULT '',
        tournament TEXT NOT NULL DEFAULT '',
        mode INTEGER,
        marked_unfair INTEGER NOT NULL DEFAULT 0,
        insight BLOB
    );
    INSERT INTO new_games SELECT *, '', '', NULL, 0, NULL FROM games;
    DROP TABLE games;
    ALTER TABLE new_games RENAME TO games;
    CREATE INDEX by_date ON games (date);
    CREATE INDEX dailies ON games (daily) WHERE daily IS NOT NULL;
    CREATE INDEX unfinished ON games (moved_at) WHERE moved_at IS NOT NULL;
    CREATE INDEX records ON games (width, height, mines, rules, time_ms)
        WHERE result IS NOT NULL AND assisted = 0
        AND (origin = 'dealt' OR origin = 'own-import' AND marked_unfair = 0 AND coalesce(mode, 0) NOT IN (1, 2))
        AND result = 'won' AND time_ms > 0 AND effective_clicks > 1 AND marked_unfair = 0;
    CREATE INDEX progress ON games (width, height, mines, date, id, rules, result, time_ms, bbbv, right_clicks,
                                    effective_clicks, marked_unfair, insight)
        WHERE result IS NOT NULL AND assisted = 0
        AND (origin = 'dealt' OR origin = 'own-import' AND marked_unfair = 0 AND coalesce(mode, 0) NOT IN (1, 2));
    CREATE INDEX unanalysed ON games (id) WHERE insight IS NULL AND result IS NOT NULL AND assisted = 0
        AND (origin = 'dealt' OR origin = 'own-import' AND marked_unfair = 0 AND coalesce(mode, 0) NOT IN (1, 2));
    CREATE INDEX by_board ON games (bbbv, openings, islands);

    -- Version 1 left the log of a deleted game behind, which shows that its id was used.
    DELETE FROM sqlite_sequence;
    INSERT INTO sqlite_sequence VALUES
        ('games', max(coalesce((SELECT max(id) FROM games), 0), coalesce((SELECT max(game) FROM logs), 0)));
    DELETE FROM logs WHERE game NOT IN (SELECT id FROM games);

    -- Triggers also hold in SQLite's own shell, where foreign keys are off.
    CREATE TABLE deleted_games (id INTEGER PRIMARY KEY, key INTEGER NOT NULL);
    CREATE INDEX deleted_keys ON deleted_games (key);
    CREATE TRIGGER deleting_a_game BEFORE DELETE ON games BEGIN
        DELETE FROM logs WHERE game = old.id;
        INSERT OR REPLACE INTO deleted_games VALUES (old.id, old.key);
    END;
    CREATE TRIGGER adding_a_game AFTER INSERT ON games BEGIN
        DELETE FROM deleted_games WHERE key = new.key;
    END;
)",
                                 R"(
    ALTER TABLE games ADD COLUMN assisted_before_end INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN aided INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN least_bbbv INTEGER;
    ALTER TABLE games ADD COLUMN most_bbbv INTEGER;
    ALTER TABLE games ADD COLUMN mines_seen INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN left_at INTEGER;
    ALTER TABLE games ADD COLUMN sort_date INTEGER;
    ALTER TABLE games ADD COLUMN counts INTEGER;
    ALTER TABLE games ADD COLUMN written_date INTEGER;
    ALTER TABLE games ADD COLUMN source_program TEXT;
    ALTER TABLE games ADD COLUMN source_encoding TEXT;
    ALTER TABLE games ADD COLUMN insight_checksum INTEGER;
    ALTER TABLE games ADD COLUMN checksum INTEGER;
    ALTER TABLE logs ADD COLUMN checksum INTEGER;

    DROP INDEX by_date;
    DROP INDEX by_board;
    DROP INDEX records;
    DROP INDEX progress;
    DROP INDEX unanalysed;
    CREATE INDEX in_order ON games (sort_date);
    CREATE INDEX played_here ON games (date) WHERE origin NOT IN ('imported', 'own-import');
    CREATE INDEX by_board ON games (bbbv, openings, islands, time_ms, assisted, result);
    CREATE INDEX left_games ON games (left_at) WHERE left_at IS NOT NULL;
    CREATE INDEX records ON games (width, height, mines, rules, time_ms) WHERE counts = 2;
    CREATE INDEX progress ON games (width, height, mines, sort_date, id, date, rules, result, time_ms, bbbv,
                                    left_clicks, right_clicks, double_clicks, counts, aided, insight) WHERE counts > 0;
    CREATE INDEX unanalysed ON games (id, counts, insight) WHERE insight IS NULL AND counts > 0;

    CREATE TABLE rivals (
        game INTEGER PRIMARY KEY REFERENCES games (id),
        cell_size INTEGER NOT NULL,
        player TEXT NOT NULL,
        log BLOB NOT NULL,
        source_program TEXT NOT NULL
    );

    CREATE TABLE puzzles (
        name TEXT PRIMARY KEY,
        cells TEXT NOT NULL,
        attempt INTEGER NOT NULL,
        slips INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        moved_at INTEGER NOT NULL,
        solved_on INTEGER NOT NULL,
        clean INTEGER NOT NULL,
        checksum INTEGER NOT NULL
    ) WITHOUT ROWID;
    ALTER TABLE deleted_games ADD COLUMN daily INTEGER;
    DROP INDEX deleted_keys;
    CREATE INDEX deleted_keys ON deleted_games (key, daily);
    DROP TRIGGER deleting_a_game;
    CREATE TRIGGER deleting_a_game BEFORE DELETE ON games BEGIN
        DELETE FROM logs WHERE game = old.id;
        DELETE FROM rivals WHERE game = old.id;
        INSERT OR REPLACE INTO deleted_games VALUES (old.id, old.key, old.daily);
    END;
)"};

constexpr int newestVersion = static_cast<int>(schemaSteps.size());

/// The statement that made each table, index and trigger, by its name.
using Definitions = std::map<std::string, std::string>;

Definitions definitionsIn(Database& database) {
    Definitions definitions;
    for (Statement rows = database.query("SELECT name, sql FROM main.sqlite_master WHERE name NOT GLOB 'sqlite_stat*'");
         rows.next();) {
        const std::string name(rows.bytes());
        definitions[name] = rows.bytes();
    }
    return definitions;
}

Definitions definitionsOfVersion(int version) {
    Database model = Database::inMemory();
    for (const char* const step : std::span(schemaSteps).first(static_cast<std::size_t>(version)))
        model.runScript(step);
    return definitionsIn(model);
}

/// The version in a database's header, and the one that its tables suggest.
struct StatedVersion {
    std::int64_t inHeader = 0;
    int byTables = 0;
};

// One statement reads both, so that an upgrade by another program cannot come between them.
StatedVersion statedVersionOf(Database& database) {
    Statement row = database.query(
        "SELECT user_version, (SELECT count(*) FROM main.sqlite_master WHERE type = 'table'"
        " AND name IN ('games', 'deleted_games', 'rivals')) FROM pragma_user_version");
    row.next();
    return {row.integer(), std::min(row.smallInteger(), newestVersion)};
}

// The very next version is believed in any case: no single flipped bit gives it.
bool isSpoilt(StatedVersion version, Database& database) {
    if (version.inHeader == version.byTables || version.inHeader == newestVersion + 1) return false;
    return version.inHeader <= 0 || definitionsIn(database) == definitionsOfVersion(version.byTables);
}

[[noreturn]] void throwTooNew() { throw StoreError(StoreError::Kind::TooNew, "store.too_new"_text); }

}  // namespace

void checkIsNotNewer(const std::filesystem::path& file, std::int64_t version) {
    if (version <= newestVersion) return;
    try {
        Database database(file, Database::Access::ReadImmutable);
        const StatedVersion stated = statedVersionOf(database);
        if (stated.inHeader == version && isSpoilt(stated, database)) return;
    } catch (const StoreError&) {
        // Nothing shows that the number is wrong.
    }
    throwTooNew();
}

int checkedSchemaVersion(Database& database) {
    const StatedVersion version = statedVersionOf(database);
    if (isSpoilt(version, database)) throwDamaged();
    if (version.inHeader > newestVersion) throwTooNew();
    return static_cast<int>(version.inHeader);
}

void checkIntegrity(Database& database) {
    const int version = checkedSchemaVersion(database);
    const Definitions found = definitionsIn(database);
    for (const auto& [name, sql] : definitionsOfVersion(version)) {
        if (found.contains(name) && found.at(name) != sql) throwDamaged();
    }
    Statement verdict = database.query("PRAGMA integrity_check(1)");
    if (!verdict.next() || verdict.bytes() != "ok") throwDamaged();
    if (version >= 3 && !isMissingTable(database)) checkAllChecksums(database);
}

bool isMissingTable(Database& database) {
    const auto has = [&](std::string_view table) {
        return database.integer("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", table).has_value();
    };
    const int version = checkedSchemaVersion(database);
    if ((version >= 2 && !has("deleted_games")) || (version >= 3 && !(has("rivals") && has("puzzles")))) return true;
    return !has("settings") || !has("games") || !has("logs") || !has("drills");
}

void upgradeSchema(Database& database) {
    if (checkedSchemaVersion(database) == newestVersion) return;
    database.inTransaction([&] {
        // Asked again, because another program may have done it meanwhile.
        for (int version = checkedSchemaVersion(database); version < newestVersion; ++version) {
            database.runScript(schemaSteps[version]);
        }
        upgradeOldRows(database);
        sealNewLogs(database);
        database.run(fmt::format("PRAGMA user_version = {}", newestVersion));
    });
}

}  // namespace minesweeper::store
