#include "store/games.hpp"

#include "replay/zini.hpp"
#include "store/log_codec.hpp"

namespace minesweeper {
namespace {

template <typename Moment>
std::optional<std::int64_t> toColumn(std::optional<Moment> date) {
    return date ? std::optional<std::int64_t>(date->time_since_epoch().count()) : std::nullopt;
}

std::optional<Date> dateIn(Statement& statement) {
    const std::optional<std::int64_t> count = statement.optionalInteger();
    return count ? std::optional(Date(Date::duration(*count))) : std::nullopt;
}

void saveSummary(Database& database, std::int64_t id, const Summary& summary, const Layout& layout) {
    if (database.integer("SELECT zini FROM games WHERE id = ?", id)) return;
    const int zini = ziniOf(layout);
    const auto& [bbbv, openings, islands] = summary.workload;
    const auto& [left, right, chords, effective] = summary.clicks;
    const Status result = summary.status == Status::Ready ? Status::Playing : summary.status;
    database.run(
        "UPDATE games SET result = ?, time_ms = ?, bbbv_solved = ?, bbbv = ?, openings = ?, islands = ?, zini = ?,"
        " left_clicks = ?, right_clicks = ?, double_clicks = ?, effective_clicks = ?, path = ? WHERE id = ?",
        named(resultNames, result).name, summary.time.count(), summary.solvedBbbv, bbbv, openings, islands, zini, left,
        right, chords, effective, summary.path, id);
}

}  // namespace

const std::string_view selectGameRows =
    "SELECT id, key, date, width, height, mines, rules, cell_size, player, origin, assisted, moved_at, daily, zini,"
    " result,"
    " time_ms, bbbv, openings, islands, bbbv_solved, left_clicks, right_clicks, double_clicks, effective_clicks, path"
    " FROM games";

GameRow gameRowIn(Statement& statement) {
    const auto next = [&] { return statement.smallInteger(); };
    GameRow row{.id = GameId{statement.integer()}, .key = GameKey{statement.integer()}};
    row.facts.date = dateIn(statement);
    row.facts.difficulty = {{next(), next()}, next()};
    row.facts.rules = valueNamed(rulesNames, statement.bytes()).value_or(Rules::Random);
    row.facts.cellSize = std::max(1, next());
    row.facts.player = statement.bytes();
    row.origin = valueNamed(originNames, statement.bytes()).value_or(Origin::Known);
    row.assisted = next() != 0;
    row.movedAt = dateIn(statement);
    if (const std::optional<std::int64_t> day = statement.optionalInteger())
        row.daily = std::chrono::sys_days(std::chrono::days(*day));
    row.zini = next();
    if (const std::optional<Status> result = valueNamed(resultNames, statement.bytes())) {
        row.summary = {.status = *result,
                       .time = GameTime(statement.integer()),
                       .workload = {next(), next(), next()},
                       .solvedBbbv = next(),
                       .clicks = {next(), next(), next(), next()},
                       .path = statement.real(),
                       .assisted = row.assisted};
    }
    return row;
}

Recording recordingOf(const GameRow& row, Log log) {
    Recording recording{row.facts, std::move(log)};
    if (row.origin != Origin::Dealt && row.origin != Origin::Imported) {
        recording.facts.mode = ReplayMode::KnownBoard;
        recording.facts.isMarkedUnfair = true;
    }
    return recording;
}

GameId saveGame(Database& database, const GameRow& row, std::string_view log, const Layout& layout) {
    const GameFacts& facts = row.facts;
    database.run(
        "INSERT INTO games (key, date, width, height, mines, rules, origin, cell_size, player, assisted, moved_at, "
        "daily)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (key) DO UPDATE SET assisted = excluded.assisted, moved_at = excluded.moved_at",
        static_cast<std::int64_t>(row.key), toColumn(facts.date), facts.difficulty.grid.width,
        facts.difficulty.grid.height, facts.difficulty.mines, named(rulesNames, facts.rules).name,
        named(originNames, row.origin).name, facts.cellSize, facts.player, row.assisted, toColumn(row.movedAt),
        toColumn(row.daily));
    const auto id = static_cast<std::int64_t>(idOf(database, row.key).value());
    if (row.summary) saveSummary(database, id, *row.summary, layout);

    // The many small pieces of a game in play become one when it is finished.
    if (!row.movedAt) database.run("DELETE FROM logs WHERE game = ?", id);
    const auto stored = static_cast<std::size_t>(
        database.integer("SELECT position + length(bytes) FROM logs WHERE game = ? ORDER BY position DESC", id)
            .value_or(0));
    if (stored < log.size()) database.run("INSERT INTO logs VALUES (?, ?, ?)", id, stored, Blob{log.substr(stored)});
    return GameId{id};
}

std::vector<GameKey> unfinishedGames(Database& database) {
    std::vector<GameKey> keys;
    Statement games = database.query("SELECT key FROM games WHERE moved_at IS NOT NULL ORDER BY moved_at DESC");
    while (games.next()) keys.push_back(GameKey{games.integer()});
    return keys;
}

std::optional<GameId> idOf(Database& database, GameKey key) {
    const auto id = database.integer("SELECT id FROM games WHERE key = ?", static_cast<std::int64_t>(key));
    return id ? std::optional(GameId{*id}) : std::nullopt;
}

StoredGame loadGame(Database& database, GameId id) {
    const auto number = static_cast<std::int64_t>(id);
    // While this statement is open, the log is read from the same moment as the row.
    Statement found = database.query(std::string(selectGameRows) + " WHERE id = ?", number);
    if (!found.next()) refuse("store.no_such_game"_text, number);
    const GameRow row = gameRowIn(found);

    std::string bytes;
    Statement pieces = database.query("SELECT bytes FROM logs WHERE game = ? ORDER BY position", number);
    while (pieces.next()) bytes += pieces.bytes();
    const auto [grid, mines] = row.facts.difficulty;
    Log log = decodeLog(bytes, checkedDifficulty(grid.width, grid.height, mines));
    const auto isDeal = [](const LogEntry& entry) { return std::holds_alternative<Deal>(entry.event); };
    if (std::ranges::none_of(log, isDeal)) refuse("store.damaged_game"_text);
    return {row, std::move(log)};
}

std::optional<GameTime> bestTime(Database& database, Difficulty difficulty, Rules rules) {
    const auto best = database.integer(
        "SELECT min(time_ms) FROM games WHERE width = ? AND height = ? AND mines = ? AND rules = ?"
        " AND result = 'won' AND origin = 'dealt' AND assisted = 0",
        difficulty.grid.width, difficulty.grid.height, difficulty.mines, named(rulesNames, rules).name);
    return best ? std::optional(GameTime(*best)) : std::nullopt;
}

}  // namespace minesweeper
