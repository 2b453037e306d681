#include "store/tables/games.hpp"

#include <fmt/format.h>

#include "replay/zini.hpp"
#include "store/tables/log_codec.hpp"
#include "store/tables/schema.hpp"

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

void saveSummary(Database& database, std::int64_t id, const replay::Summary& summary, const Layout& layout) {
    if (database.integer("SELECT zini FROM games WHERE id = ?", id)) return;
    const int zini = replay::ziniOf(layout);
    const auto& [bbbv, openings, islands] = summary.metrics;
    const auto& [left, right, chords, effective] = summary.clicks;
    const Status result = summary.status == Status::Ready ? Status::Playing : summary.status;
    database.run(
        "UPDATE games SET result = ?, time_ms = ?, bbbv_solved = ?, bbbv = ?, openings = ?, islands = ?, zini = ?,"
        " left_clicks = ?, right_clicks = ?, double_clicks = ?, effective_clicks = ?, path = ? WHERE id = ?",
        named(replay::resultNames, result).name, summary.time.count(), summary.solvedBbbv, bbbv, openings, islands,
        zini, left, right, chords, effective, summary.path, id);
}

replay::GameId saveRow(Database& database, const replay::GameRow& row) {
    // An upsert would use up an id at every save.
    if (const std::optional<replay::GameId> id = idOf(database, row.key)) {
        database.run("UPDATE games SET assisted = ?, marked_unfair = ?, moved_at = ? WHERE id = ?", row.assisted,
                     row.facts.isMarkedUnfair, toColumn(row.movedAt), static_cast<std::int64_t>(*id));
        return *id;
    }
    const replay::GameFacts& facts = row.facts;
    database.run(
        "INSERT INTO games (key, date, width, height, mines, rules, origin, cell_size, player, assisted, moved_at,"
        " daily, country, tournament, mode, marked_unfair) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        static_cast<std::int64_t>(row.key), toColumn(facts.date), facts.difficulty.grid.width,
        facts.difficulty.grid.height, facts.difficulty.mines, named(dealing::rulesNames, facts.rules).name,
        named(replay::originNames, row.origin).name, facts.cellSize, facts.player, row.assisted, toColumn(row.movedAt),
        toColumn(row.daily), facts.country, facts.tournament, modeColumn(facts.mode), facts.isMarkedUnfair);
    return idOf(database, row.key).value();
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

const std::string_view selectGameRows =
    "SELECT id, key, date, width, height, mines, rules, cell_size, player, origin, assisted, moved_at, daily, zini,"
    " country, tournament, mode, marked_unfair, result,"
    " time_ms, bbbv, openings, islands, bbbv_solved, left_clicks, right_clicks, double_clicks, effective_clicks, path"
    " FROM games";

std::optional<replay::Date> readDateColumn(Statement& statement) {
    const std::optional<std::int64_t> count = statement.optionalInteger();
    return count ? std::optional(replay::Date(replay::Date::duration(*count))) : std::nullopt;
}

Difficulty readDifficulty(Statement& statement) {
    const auto number = [&](std::string_view name) { return statement.column(name).smallInteger(); };
    return {{number("width"), number("height")}, number("mines")};
}

replay::GameRow readGameRow(Statement& statement) {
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
                       .assisted = row.assisted};
    }
    return row;
}

replay::Recording recordingOf(const replay::GameRow& row, replay::Log log) {
    replay::Recording recording{row.facts, std::move(log)};
    if (row.origin != replay::Origin::Dealt && row.origin != replay::Origin::Imported &&
        row.origin != replay::Origin::OwnImport) {
        recording.facts.mode = replay::ReplayMode::KnownBoard;
        recording.facts.isMarkedUnfair = true;
    }
    return recording;
}

replay::GameId saveGame(Database& database, const replay::GameRow& row, std::string_view log, const Layout& layout) {
    const auto id = static_cast<std::int64_t>(saveRow(database, row));
    if (row.summary) saveSummary(database, id, *row.summary, layout);

    // The many small pieces of a game in play become one when it is finished.
    const std::size_t stored = row.movedAt ? storedLengthOf(database, id, log) : 0;
    if (stored == 0) database.run("DELETE FROM logs WHERE game = ?", id);
    if (stored < log.size()) database.run("INSERT INTO logs VALUES (?, ?, ?)", id, stored, Blob{log.substr(stored)});
    return replay::GameId{id};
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
    Statement found = database.query(std::string(selectGameRows) + " WHERE id = ?", number);
    if (!found.next()) throwUserError("store.no_such_game"_text, number);
    const replay::GameRow row = readGameRow(found);

    const std::vector<LogPiece> pieces = logPiecesOf(database, id);
    if (pieces.empty()) throwUserError("store.no_log"_text);
    const auto [grid, mines] = row.facts.difficulty;
    ValidPieces good = decodeValidPieces(pieces, checkedDifficulty(grid.width, grid.height, mines));
    const bool isTruncated = good.count < pieces.size();
    if (good.count == 0 || (isTruncated && !row.movedAt)) throwUserError("store.damaged_game"_text);
    return {row, std::move(good.log), isTruncated};
}

std::vector<LogPiece> logPiecesOf(Database& database, replay::GameId id) {
    std::vector<LogPiece> pieces;
    Statement rows = database.query("SELECT position, bytes FROM logs WHERE game = ? ORDER BY position",
                                    static_cast<std::int64_t>(id));
    while (rows.next()) pieces.push_back({.position = rows.integer(), .bytes = std::string(rows.bytes())});
    return pieces;
}

void abandonGame(Database& database, replay::GameKey key) {
    database.run("UPDATE games SET moved_at = NULL, result = coalesce(result, 'abandoned') WHERE key = ?",
                 static_cast<std::int64_t>(key));
}

bool wasDeleted(Database& database, replay::GameKey key) {
    return database.integer("SELECT 1 FROM deleted_games WHERE key = ?", static_cast<std::int64_t>(key)).has_value();
}

void deleteGames(Database& database, std::span<const replay::GameId> ids) {
    for (const replay::GameId id : ids) database.run("DELETE FROM games WHERE id = ?", static_cast<std::int64_t>(id));
}

std::optional<replay::GameTime> bestTime(Database& database, Difficulty difficulty, dealing::Rules rules) {
    const auto best = database.integer(
        fmt::format(
            "SELECT min(time_ms) FROM games WHERE width = ? AND height = ? AND mines = ? AND rules = ? AND {} AND {}",
            isOwnGameSql, isTimedWinSql),
        difficulty.grid.width, difficulty.grid.height, difficulty.mines, named(dealing::rulesNames, rules).name);
    return best ? std::optional(replay::GameTime(*best)) : std::nullopt;
}

}  // namespace minesweeper::store
