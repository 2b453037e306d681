#include "store/schema.hpp"

#include <fmt/format.h>

#include <array>

namespace minesweeper {
namespace {

/// Step N takes a database from version N to N + 1. A released step never changes; add another.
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
)"};

constexpr int newestVersion = static_cast<int>(schemaSteps.size());

}  // namespace

int checkedSchemaVersion(Database& database) {
    const auto version = static_cast<int>(database.integer("PRAGMA user_version").value_or(0));
    if (version > newestVersion) throw StoreRefusal(StoreRefusal::Kind::TooNew, "store.too_new"_text);
    if (version < 0) throw StoreRefusal(StoreRefusal::Kind::Damaged, "store.damaged"_text);
    return version;
}

void checkIntegrity(Database& database) {
    database.runScript("SELECT * FROM settings, games, logs, drills LIMIT 0");
    Statement verdict = database.query("PRAGMA quick_check(1)");
    if (!verdict.next() || verdict.bytes() != "ok")
        throw StoreRefusal(StoreRefusal::Kind::Damaged, "store.damaged"_text);
}

void upgradeSchema(Database& database) {
    if (checkedSchemaVersion(database) == newestVersion) return;
    database.inTransaction([&] {
        // Asked again, because another program may have done it meanwhile.
        for (int version = checkedSchemaVersion(database); version < newestVersion; ++version) {
            database.runScript(schemaSteps[version]);
        }
        database.run(fmt::format("PRAGMA user_version = {}", newestVersion));
    });
}

}  // namespace minesweeper
