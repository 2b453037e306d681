#include "store/tables/old_versions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/playthrough.hpp"
#include "store/tables/checksums.hpp"
#include "store/tables/counting.hpp"
#include "store/tables/games.hpp"
#include "store/tables/log_codec.hpp"

namespace minesweeper::store {
namespace {

/// The settings, with the first release's count of right answers turned into the lessons that it stood for.
constexpr std::string_view upgradedSettings = R"(
    SELECT name, value FROM main.settings WHERE name NOT IN ('lessons-done', 'lessons-mastered')
    UNION ALL SELECT * FROM (SELECT 'lessons-mastered', group_concat(value, ' ') AS lessons FROM (
        SELECT value FROM main.settings WHERE name = 'lessons-mastered'
        UNION ALL SELECT column2 FROM main.settings, (VALUES
            (2, 'one-number'), (4, 'mine-first'), (6, '1-1'), (8, '1-2'), (10, '1-2-1'), (12, '1-2-2-1'),
            (14, 'two-numbers'), (16, 'chain'), (18, 'arrangements'), (20, 'mine-count'))
        WHERE name = 'lessons-done' AND CAST(value AS INTEGER) >= column1))
    WHERE lessons IS NOT NULL)";

/// A column of the newest version, and the SQL that computes it from an old row.
struct ComputedColumn {
    std::string_view name;
    std::string sql;
};

std::vector<ComputedColumn> computedColumns() {
    // Only a loss can be undone, and an undo is help, so no other game's log is read.
    constexpr std::string_view mayBeUndone = "assisted AND result = 'lost'";
    const std::string helped = fmt::format("iif({}, lost_with_help(id, width, height, mines), assisted)", mayBeUndone);
    const std::string sortDate = fmt::format("iif({}, date_in_order(id, date), date)", isPlayedHereSql);
    const std::string isLeft =
        fmt::format("iif({}, goes_on(id, width, height, mines), result = 'abandoned')", mayBeUndone);
    // On a game played here, that mark stood for an aid or a range of 3BV.
    const std::string aided = fmt::format("marked_unfair AND {}", isPlayedHereSql);
    const std::string unfair = fmt::format("marked_unfair AND NOT {}", isPlayedHereSql);
    return {
        {"assisted_before_end", helped},
        {"aided", aided},
        {"marked_unfair", unfair},
        {"left_at", fmt::format("iif(moved_at IS NULL AND {} AND {}, {}, NULL)", isPlayedHereSql, isLeft, sortDate)},
        // Whether a game that was left had been watched or exported was not kept, so its mines may have been seen.
        {"mines_seen", fmt::format("(moved_at IS NULL AND {} AND result IS 'abandoned')", isPlayedHereSql)},
        {"sort_date", sortDate},
        // Which program had recorded an import was not kept, and it must not pass as ours.
        {"source_program", fmt::format("iif({}, NULL, 'Unknown')", isPlayedHereSql)},
        {"counts", fmt::format("counted_as(origin, {}, {}, {}, mode, result, time_ms, effective_clicks)", helped, aided,
                               unfair)}};
}

std::int64_t countedAs(Database& /*database*/, Arguments arguments) {
    replay::GameRow game;
    game.origin = valueNamed(replay::originNames, arguments.bytes()).value_or(replay::Origin::Known);
    game.assisted = arguments.integer() != 0;
    game.aided = arguments.integer() != 0;
    game.facts.isMarkedUnfair = arguments.integer() != 0;
    game.facts.mode = static_cast<replay::ReplayMode>(arguments.integer());
    if (const std::optional<Status> result = valueNamed(replay::resultNames, arguments.bytes())) {
        game.summary = {.status = *result,
                        .time = replay::GameTime(arguments.integer()),
                        .clicks = {.effective = arguments.smallInteger()},
                        .assisted = game.assisted};
    }
    return static_cast<std::int64_t>(countingOf(game));
}

/// What only the log tells of a lost game that had help. The defaults are for a log that cannot be read.
struct HelpedLoss {
    replay::GameId id{};
    bool hadHelpBefore = true;
    bool goesOn = false;
};

HelpedLoss readHelpedLoss(Database& database, replay::GameId id, Arguments size) {
    const std::vector<LogPiece> pieces = logPiecesOf(database, id);
    const int width = size.smallInteger();
    const int height = size.smallInteger();
    try {
        const Difficulty difficulty = checkedDifficulty(width, height, size.smallInteger());
        const replay::Playthrough played(replay::Recording{{difficulty}, decodeValidPieces(pieces, difficulty).log});
        if (!played.hasEnded() || !played.isAssisted()) return {id};
        return {id, played.summary().assisted, !played.game().isOver()};
    } catch (const UserError&) {
        return {id};
    }
}

/// Finds the games that a wrong clock dated before one that was played earlier, and gives each a date just after it.
std::map<std::int64_t, std::int64_t> correctedDates(Database& database, std::string_view isOldSql) {
    std::map<std::int64_t, std::int64_t> byId;
    Statement rows = database.query(
        fmt::format("SELECT id, date FROM main.games WHERE {} AND {} ORDER BY id", isPlayedHereSql, isOldSql));
    for (std::optional<std::int64_t> last; rows.next();) {
        const std::int64_t id = rows.integer();
        const std::int64_t date = rows.integer();
        last = last ? std::max(date, *last + 1) : date;
        if (*last != date) byId[id] = *last;
    }
    return byId;
}

/// Defines the functions that `computedColumns` calls. They read nothing until a query needs their column.
void defineFunctions(Database& database, std::string_view isOldSql) {
    database.defineFunction("counted_as", 8, countedAs);

    const auto lossPart = [last = std::make_shared<HelpedLoss>()](bool HelpedLoss::*part) {
        return [last, part](Database& from, Arguments arguments) -> std::int64_t {
            const replay::GameId id{arguments.integer()};
            if (last->id != id) *last = readHelpedLoss(from, id, arguments);
            return (*last).*part ? 1 : 0;
        };
    };
    database.defineFunction("lost_with_help", 4, lossPart(&HelpedLoss::hadHelpBefore));
    database.defineFunction("goes_on", 4, lossPart(&HelpedLoss::goesOn));

    using Dates = std::optional<std::map<std::int64_t, std::int64_t>>;
    database.defineFunction("date_in_order", 2,
                            [isOldSql, dates = Dates()](Database& from, Arguments arguments) mutable {
                                if (!dates) dates = correctedDates(from, isOldSql);
                                const auto corrected = dates->find(arguments.integer());
                                return corrected == dates->end() ? arguments.integer() : corrected->second;
                            });
}

}  // namespace

void upgradeOldRows(Database& database) {
    constexpr std::string_view isOldSql = "counts IS NULL";
    defineFunctions(database, isOldSql);
    std::string changes;
    for (const auto& [name, sql] : computedColumns())
        changes += fmt::format("{}{} = {}", changes.empty() ? "" : ", ", name, sql);
    database.run(fmt::format("UPDATE games SET {} WHERE {}", changes, isOldSql));
    sealNewGames(database);

    database.run(fmt::format("INSERT OR REPLACE INTO settings {}", upgradedSettings));
    database.run("DELETE FROM settings WHERE name = ?", lessonsOfVersion1Setting);
}

// A temporary view hides the table of the same name.
void createCompatibilityViews(Database& database, int version) {
    if (version >= 3) return;
    defineFunctions(database, "true");
    std::string columns =
        "id, key, date, width, height, mines, rules, origin, assisted, result, time_ms, bbbv_solved, bbbv, openings,"
        " islands, zini, left_clicks, right_clicks, double_clicks, effective_clicks, path, cell_size, player, moved_at,"
        " daily, country, tournament, mode, insight, NULL AS least_bbbv, NULL AS most_bbbv,"
        " NULL AS written_date, NULL AS source_encoding, NULL AS checksum";
    for (const auto& [name, sql] : computedColumns()) columns += fmt::format(", {} AS {}", sql, name);
    const std::string_view games = version == 2 ? "main.games"
                                                : "(SELECT *, '' AS country, '' AS tournament, NULL AS mode,"
                                                  " 0 AS marked_unfair, NULL AS insight FROM main.games)";
    const std::string_view deletedGames = version == 2 ? "main.deleted_games" : "main.games WHERE false";

    database.runScript("PRAGMA temp_store = MEMORY");
    database.run(fmt::format("CREATE TEMP VIEW games AS SELECT {} FROM {}", columns, games));
    database.run(fmt::format("CREATE TEMP VIEW deleted_games AS SELECT id, key, NULL AS daily FROM {}", deletedGames));
    database.run("CREATE TEMP VIEW logs AS SELECT *, NULL AS checksum FROM main.logs");
    database.run(fmt::format("CREATE TEMP VIEW settings AS {}", upgradedSettings));
    database.run(
        "CREATE TEMP VIEW rivals (game, cell_size, player, log, source_program)"
        " AS SELECT 0, 0, '', x'', '' WHERE false");
}

void dropCompatibilityViews(Database& database) {
    for (const std::string_view view : {"games", "logs", "deleted_games", "settings", "rivals"})
        database.run(fmt::format("DROP VIEW IF EXISTS temp.{}", view));
}

}  // namespace minesweeper::store
