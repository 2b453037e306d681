#include "store/tables/games.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "solver/clicks/zini.hpp"
#include "store/sqlite/database.hpp"
#include "store/tables/checksums.hpp"
#include "store/tables/counting.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/log_codec.hpp"
#include "store/tables/rivals.hpp"
#include "store/tables/settings.hpp"

namespace minesweeper::store {
namespace {

template <typename Moment>
std::optional<std::int64_t> toColumn(std::optional<Moment> date) {
    return date ? std::optional<std::int64_t>(date->time_since_epoch().count()) : std::nullopt;
}

std::optional<int> modeColumn(const std::optional<replay::ReplayMode>& mode) {
    if (!mode) return std::nullopt;
    return static_cast<int>(*mode);
}

replay::GameRow readUncheckedRow(Statement& statement) {
    const auto number = [&](std::string_view name) { return statement.column(name).smallInteger(); };
    const auto text = [&](std::string_view name) { return statement.column(name).bytes(); };
    replay::GameRow row{.id = replay::GameId{statement.column("id").integer()},
                        .key = replay::GameKey{statement.column("key").integer()}};
    row.facts.date = readDateColumn(statement.column("date"));
    row.facts.difficulty = readDifficulty(statement);
    row.facts.rules = valueNamed(dealing::rulesNames, text("rules")).value_or(dealing::Rules::Random);
    row.facts.cellSize = std::max(1, number("cell_size"));
    row.facts.player = text("player");
    row.origin = valueNamed(replay::originNames, text("origin")).value_or(replay::Origin::Known);
    row.assisted = number("assisted") != 0;
    row.movedAt = readDateColumn(statement.column("moved_at"));
    if (const std::optional<std::int64_t> day = statement.column("daily").optionalInteger())
        row.daily = std::chrono::sys_days(std::chrono::days(*day));
    row.zini = number("zini");
    row.facts.country = text("country");
    row.facts.tournament = text("tournament");
    if (const std::optional<std::int64_t> mode = statement.column("mode").optionalInteger())
        row.facts.mode = static_cast<replay::ReplayMode>(*mode);
    row.facts.isMarkedUnfair = number("marked_unfair") != 0;
    if (const std::optional<Status> result = valueNamed(replay::resultNames, text("result"))) {
        row.summary = {.status = *result,
                       .time = replay::GameTime(statement.column("time_ms").integer()),
                       .metrics = {number("bbbv"), number("openings"), number("islands")},
                       .solvedBbbv = number("bbbv_solved"),
                       .clicks = {number("left_clicks"), number("right_clicks"), number("double_clicks"),
                                  number("effective_clicks")},
                       .path = statement.column("path").real(),
                       .assisted = number("assisted_before_end") != 0};
    }
    row.leftAt = readDateColumn(statement.column("left_at"));
    row.aided = number("aided") != 0;
    row.areMinesSeen = number("mines_seen") != 0;
    if (const int least = number("least_bbbv"); least > 0) row.bbbvRange = {least, number("most_bbbv")};
    if (const std::optional<replay::Date> written = readDateColumn(statement.column("written_date")))
        row.facts.writtenDate = replay::WallClock(written->time_since_epoch());
    if (const std::string program(text("source_program")); !program.empty())
        row.facts.source = {program, std::string(text("source_encoding"))};
    return row;
}

/// Stores the figures of a game that has ended or was left. Those of an ending never change.
void saveSummary(Database& database, std::int64_t id, const replay::Summary& summary, const Layout& layout) {
    if (database.integer("SELECT zini FROM games WHERE id = ? AND result <> 'abandoned'", id)) return;
    const std::vector<ColumnValue> figures = figureColumns(summary, layout);
    std::string changes;
    for (const ColumnValue& figure : figures) changes += fmt::format("{} = ?, ", figure.column);
    Statement update = database.query(fmt::format("UPDATE games SET {}insight = NULL WHERE id = ?", changes));
    for (const ColumnValue& figure : figures) update.bindValue(figure.value);
    update.bind(id);
    update.next();
}

/// Drops the figures that a game got when it was left.
void clearSummary(Database& database, std::int64_t id) {
    database.run(
        "UPDATE games SET result = NULL, time_ms = NULL, bbbv_solved = NULL, bbbv = NULL, openings = NULL,"
        " islands = NULL, zini = NULL, left_clicks = NULL, right_clicks = NULL, double_clicks = NULL,"
        " effective_clicks = NULL, path = NULL, insight = NULL WHERE id = ? AND result = 'abandoned'",
        id);
}

/// Writes the columns that follow from the others: `counts` and the checksum. Call it after each change to a row.
void judgeAndSeal(Database& database, replay::GameId id) {
    const auto number = static_cast<std::int64_t>(id);
    Statement found = database.query(selectGameRows() + " WHERE id = ?", number);
    if (!found.next()) return;
    database.run("UPDATE games SET counts = ?1 WHERE id = ?2 AND counts IS NOT ?1",
                 static_cast<int>(countingOf(readUncheckedRow(found))), number);
    sealGame(database, id);
}

/// Applies the SQL `changes` to each game that meets `condition`, which has one parameter. Returns whether any did.
bool changeGames(Database& database, std::string_view changes, std::string_view condition, std::int64_t parameter) {
    std::vector<replay::GameId> ids;
    for (Statement rows = database.query(fmt::format("SELECT id FROM games WHERE {}", condition), parameter);
         rows.next();)
        ids.push_back(replay::GameId{rows.integer()});
    for (const replay::GameId id : ids) {
        checkGame(database, id);
        database.run(fmt::format("UPDATE games SET {} WHERE id = ?", changes), static_cast<std::int64_t>(id));
        judgeAndSeal(database, id);
    }
    return !ids.empty();
}

/// Returns the value for a column that keeps the order of play: `date`, or if the clock has gone back, one just after
/// the latest there.
std::optional<std::int64_t> nextInOrder(Database& database, std::string_view column, std::optional<replay::Date> date) {
    const std::optional<std::int64_t> stored = database.integer(fmt::format(
        "SELECT {0} FROM games WHERE {0} IS NOT NULL AND {1} ORDER BY {0} DESC LIMIT 1", column, isPlayedHereSql));
    const std::optional<std::int64_t> latest = std::max(stored, latestInBin(database, column));
    if (!latest) return toColumn(date);
    return std::max(*latest + 1, toColumn(date).value_or(0));
}

/// Whether another game has been the first try at this game's daily board, as in a second program.
bool isLaterTry(Database& database, const replay::GameRow& row) {
    constexpr std::string_view others =
        "SELECT 1 FROM games WHERE daily = ?1 UNION ALL SELECT 1 FROM deleted_games WHERE daily = ?1 AND key <> ?2";
    return row.origin == replay::Origin::Daily &&
           database.integer(others, toColumn(row.daily), static_cast<std::int64_t>(row.key));
}

replay::GameId insertRow(Database& database, const replay::GameRow& row) {
    const replay::GameFacts& facts = row.facts;
    const replay::Origin origin = isLaterTry(database, row) ? replay::Origin::Known : row.origin;
    // Another try at a daily board shows its mines to a first try that is still open.
    if (row.daily) {
        changeGames(database, "mines_seen = 1", "daily = ? AND coalesce(result, 'abandoned') = 'abandoned'",
                    row.daily->time_since_epoch().count());
    }
    const auto sortDate = row.isImported() ? toColumn(facts.date) : nextInOrder(database, "sort_date", facts.date);
    const std::optional<BbbvRange> range = row.bbbvRange;
    database.run(
        "INSERT INTO games (key, date, sort_date, width, height, mines, rules, origin, cell_size, player, daily,"
        " country, tournament, mode, marked_unfair, least_bbbv, most_bbbv, written_date, source_program,"
        " source_encoding)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        static_cast<std::int64_t>(row.key), toColumn(facts.date), sortDate, facts.difficulty.grid.width,
        facts.difficulty.grid.height, facts.difficulty.mines, named(dealing::rulesNames, facts.rules).name,
        named(replay::originNames, origin).name, facts.cellSize, facts.player, toColumn(row.daily), facts.country,
        facts.tournament, modeColumn(facts.mode), facts.isMarkedUnfair,
        range ? std::optional(range->least) : std::nullopt, range ? std::optional(range->most) : std::nullopt,
        toColumn(facts.writtenDate), facts.source ? std::optional(facts.source->name) : std::nullopt,
        facts.source ? std::optional(facts.source->encoding) : std::nullopt);
    return idOf(database, row.key).value();
}

replay::GameId saveRow(Database& database, const replay::GameRow& row) {
    // An upsert would use up an id at every save.
    const std::optional<replay::GameId> stored = idOf(database, row.key);
    if (stored) checkGame(database, *stored);
    const replay::GameId id = stored ? *stored : insertRow(database, row);
    const auto number = static_cast<std::int64_t>(id);
    const auto leftAt = row.leftAt ? nextInOrder(database, "left_at", row.leftAt) : std::nullopt;
    database.run("UPDATE games SET assisted = ?, aided = ?, moved_at = ?, left_at = ? WHERE id = ?", row.assisted,
                 row.aided, toColumn(row.movedAt), leftAt, number);
    if (row.origin == replay::Origin::Known)
        database.run("UPDATE games SET origin = 'known' WHERE id = ? AND origin <> 'known'", number);
    return id;
}

/// How much of `log` is stored already: none, if the last stored piece is not a part of it.
std::size_t storedLengthOf(Database& database, std::int64_t id, std::string_view log) {
    Statement last = database.query("SELECT position, bytes FROM logs WHERE game = ? ORDER BY position DESC", id);
    if (!last.next()) return 0;
    const auto position = static_cast<std::size_t>(last.integer());
    const std::string_view bytes = last.bytes();
    if (position > log.size() || !log.substr(position).starts_with(bytes)) return 0;
    return position + bytes.size();
}

}  // namespace

const std::string& selectGameRows() {
    static const std::string sql = fmt::format(
        "SELECT {} AS is_sound, id, key, date, width, height, mines, rules, cell_size, player, origin, assisted,"
        " moved_at, daily, zini, country, tournament, mode, marked_unfair, result, time_ms, bbbv, openings, islands,"
        " bbbv_solved, left_clicks, right_clicks, double_clicks, effective_clicks, path, assisted_before_end, left_at,"
        " aided, mines_seen, least_bbbv, most_bbbv, written_date, source_program, source_encoding FROM games",
        isSoundGameSql());
    return sql;
}

std::vector<ColumnValue> figureColumns(const replay::Summary& summary, const Layout& layout) {
    const Status result = summary.status == Status::Ready ? Status::Playing : summary.status;
    const auto number = [](std::int64_t value) { return Value(value); };
    return {{"result", std::string(named(replay::resultNames, result).name)},
            {"time_ms", number(summary.time.count())},
            {"bbbv_solved", number(summary.solvedBbbv)},
            {"bbbv", number(summary.metrics.bbbv)},
            {"openings", number(summary.metrics.openings)},
            {"islands", number(summary.metrics.islands)},
            {"zini", number(solver::ziniOf(layout))},
            {"left_clicks", number(summary.clicks.left)},
            {"right_clicks", number(summary.clicks.right)},
            {"double_clicks", number(summary.clicks.chords)},
            {"effective_clicks", number(summary.clicks.effective)},
            {"path", summary.path},
            {"assisted_before_end", number(summary.assisted ? 1 : 0)}};
}

std::optional<replay::Date> readDateColumn(Statement& statement) {
    const std::optional<std::int64_t> count = statement.optionalInteger();
    return count ? std::optional(replay::Date(replay::Date::duration(*count))) : std::nullopt;
}

Difficulty readDifficulty(Statement& statement) {
    const auto number = [&](std::string_view name) { return statement.column(name).smallInteger(); };
    return {{number("width"), number("height")}, number("mines")};
}

replay::GameRow readGameRow(Statement& statement) {
    if (statement.column("is_sound").integer() == 0) throwDamaged();
    return readUncheckedRow(statement);
}

replay::Recording recordingOf(const replay::GameRow& row, replay::Log log) {
    replay::Recording recording{row.facts, std::move(log)};
    // To other programs a daily board is a known one, even at the first try.
    const bool isKnown =
        !row.isImported() && (row.origin != replay::Origin::Dealt || (row.areMinesSeen && !row.leftAt));
    if (isKnown) recording.facts.mode = replay::ReplayMode::KnownBoard;
    if (isKnown || row.aided || row.bbbvRange) recording.facts.isMarkedUnfair = true;
    return recording;
}

replay::GameId saveGame(Database& database, const replay::GameRow& row, std::string_view log, const Layout& layout) {
    const auto id = static_cast<std::int64_t>(saveRow(database, row));
    if (row.summary) {
        saveSummary(database, id, *row.summary, layout);
    } else {
        clearSummary(database, id);
    }
    judgeAndSeal(database, replay::GameId{id});
    if (!row.movedAt && !row.leftAt) database.run("DELETE FROM rivals WHERE game = ?", id);

    // The many small pieces of a game in play become one when it is finished or left.
    const std::size_t stored = row.movedAt ? storedLengthOf(database, id, log) : 0;
    if (stored == 0) database.run("DELETE FROM logs WHERE game = ?", id);
    if (stored < log.size())
        insertLogPiece(database, replay::GameId{id}, static_cast<std::int64_t>(stored), log.substr(stored));
    return replay::GameId{id};
}

bool takeAsOwn(Database& database, replay::GameId id) {
    return changeGames(database, "origin = 'own-import'", "id = ? AND origin = 'imported'",
                       static_cast<std::int64_t>(id));
}

void noteMinesSeen(Database& database, replay::GameKey key) {
    changeGames(database, "mines_seen = 1",
                "key = ? AND (result IS NULL OR result = 'abandoned' AND left_at IS NOT NULL)",
                static_cast<std::int64_t>(key));
}

void markAsKnown(Database& database, replay::GameId id) {
    changeGames(database, "origin = 'known'", "id = ?", static_cast<std::int64_t>(id));
}

bool goesOnAsKnown(Database& database, replay::GameKey key) {
    return database
        .integer("SELECT 1 FROM games WHERE key = ? AND (mines_seen OR origin = 'known')",
                 static_cast<std::int64_t>(key))
        .has_value();
}

std::optional<replay::GameKey> lastLeftGame(Database& database) {
    const auto key = database.integer("SELECT key FROM games WHERE left_at IS NOT NULL ORDER BY left_at DESC LIMIT 1");
    return key ? std::optional(replay::GameKey{*key}) : std::nullopt;
}

std::vector<replay::GameKey> unfinishedGames(Database& database) {
    std::vector<replay::GameKey> keys;
    Statement games = database.query("SELECT key FROM games WHERE moved_at IS NOT NULL ORDER BY moved_at DESC");
    while (games.next()) keys.push_back(replay::GameKey{games.integer()});
    return keys;
}

std::optional<replay::GameId> idOf(Database& database, replay::GameKey key) {
    const auto id = database.integer("SELECT id FROM games WHERE key = ?", static_cast<std::int64_t>(key));
    return id ? std::optional(replay::GameId{*id}) : std::nullopt;
}

StoredGame loadGame(Database& database, replay::GameId id) {
    const auto number = static_cast<std::int64_t>(id);
    // While this statement is open, the log is read from the same moment as the row.
    Statement found = database.query(selectGameRows() + " WHERE id = ?", number);
    if (!found.next()) throwUserError("store.no_such_game"_text, number);
    replay::GameRow row = readGameRow(found);
    if (row.facts.player.empty() && row.origin != replay::Origin::Imported) row.facts.player = playerName(database);

    const std::vector<LogPiece> pieces = logPiecesOf(database, id);
    if (pieces.empty()) throwUserError("store.no_log"_text);
    const auto [grid, mines] = row.facts.difficulty;
    ValidPieces good = decodeValidPieces(pieces, checkedDifficulty(grid.width, grid.height, mines));
    const bool isTruncated = good.count < pieces.size();
    if (good.count == 0 || (isTruncated && !row.movedAt)) throwUserError("store.damaged_game"_text);
    return {row, std::move(good.log), isTruncated, loadRival(database, row)};
}

void abandonGame(Database& database, replay::GameKey key) {
    changeGames(database, "moved_at = NULL, left_at = NULL, result = coalesce(result, 'abandoned')", "key = ?",
                static_cast<std::int64_t>(key));
}

std::optional<replay::GameTime> bestTime(Database& database, Difficulty difficulty, dealing::Rules rules) {
    Statement best = database.query(
        fmt::format("SELECT time_ms, id FROM games WHERE width = ? AND height = ? AND mines = ? AND rules = ? AND {}"
                    " ORDER BY time_ms LIMIT 1",
                    countsWithTimeSql),
        difficulty.grid.width, difficulty.grid.height, difficulty.mines, named(dealing::rulesNames, rules).name);
    if (!best.next()) return std::nullopt;
    // The time comes from an index, which has no checksum, so the game's row must agree.
    const std::int64_t time = best.integer();
    const std::string ofRow = fmt::format("SELECT time_ms FROM games WHERE id = ? AND {}", isSoundGameSql());
    if (database.integer(ofRow, best.integer()) != time) throwDamaged();
    return replay::GameTime(time);
}

}  // namespace minesweeper::store
