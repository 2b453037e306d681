#include "store/tables/checksums.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/sqlite/checksum.hpp"
#include "store/tables/puzzles.hpp"

namespace minesweeper::store {
namespace {

/// Every column before the checksums but `insight`, which anyone may set to null.
constexpr std::string_view gameChecksumSql =
    "checksum_of(id, key, date, width, height, mines, rules, origin, assisted, result, time_ms, bbbv_solved, bbbv,"
    " openings, islands, zini, left_clicks, right_clicks, double_clicks, effective_clicks, path, cell_size, player,"
    " moved_at, daily, country, tournament, mode, marked_unfair, assisted_before_end, aided, least_bbbv, most_bbbv,"
    " mines_seen, left_at, sort_date, counts, written_date, source_program, source_encoding)";
constexpr std::string_view logChecksumSql = "checksum_of(game, position, bytes)";

// The places of columns in a row of `games`.
constexpr std::size_t insightColumn = 29;
constexpr std::size_t insightChecksumColumn = 41;
constexpr std::size_t gameChecksumColumn = 42;

bool passesChecksumIn(std::span<const Value> row, std::size_t column, const Checksum& computed) {
    if (column >= row.size() || std::holds_alternative<std::monostate>(row[column])) return true;
    const auto* const stored = std::get_if<std::int64_t>(&row[column]);
    return stored != nullptr && *stored == computed.result();
}

}  // namespace

const std::string& isSoundGameSql() {
    static const std::string sql = fmt::format("iif(checksum IS NULL, true, checksum IS {})", gameChecksumSql);
    return sql;
}

void checkGame(Database& database, replay::GameId id) {
    const std::string sql = fmt::format("SELECT {} FROM games WHERE id = ?", isSoundGameSql());
    if (database.integer(sql, static_cast<std::int64_t>(id)) == 0) throwDamaged();
}

void sealGame(Database& database, replay::GameId id) {
    database.run(fmt::format("UPDATE games SET checksum = {} WHERE id = ?", gameChecksumSql),
                 static_cast<std::int64_t>(id));
}

void sealNewGames(Database& database) {
    database.run(
        fmt::format("UPDATE games SET checksum = {}, insight_checksum = iif(insight IS NULL, NULL,"
                    " coalesce(insight_checksum, checksum_of(insight))) WHERE checksum IS NULL",
                    gameChecksumSql));
}

void sealNewLogs(Database& database) {
    database.run(fmt::format("UPDATE logs SET checksum = {} WHERE checksum IS NULL", logChecksumSql));
}

void checkAllChecksums(Database& database) {
    const std::string failing = fmt::format(
        "SELECT 1 FROM games WHERE NOT {} OR insight IS NOT NULL AND insight_checksum <> checksum_of(insight)"
        " UNION ALL SELECT 1 FROM logs WHERE checksum <> {}",
        isSoundGameSql(), logChecksumSql);
    if (database.integer(failing)) throwDamaged();
    (void)loadPuzzles(database);
}

std::vector<LogPiece> logPiecesOf(Database& database, replay::GameId id) {
    std::vector<LogPiece> pieces;
    Statement rows =
        database.query(fmt::format("SELECT checksum <> {}, position, bytes FROM logs WHERE game = ? ORDER BY position",
                                   logChecksumSql),
                       static_cast<std::int64_t>(id));
    while (rows.next()) {
        if (rows.integer() != 0) throwDamaged();
        pieces.push_back({.position = rows.integer(), .bytes = std::string(rows.bytes())});
    }
    return pieces;
}

void insertLogPiece(Database& database, replay::GameId id, std::int64_t position, std::string_view bytes) {
    database.run("INSERT INTO logs VALUES (?1, ?2, ?3, checksum_of(?1, ?2, ?3))", static_cast<std::int64_t>(id),
                 position, Blob{bytes});
}

bool isSoundGame(replay::GameId id, std::span<const Value> row) {
    Checksum checksum;
    checksum.addInteger(static_cast<std::int64_t>(id));
    for (std::size_t column = 1; column < std::min(row.size(), insightChecksumColumn); ++column) {
        if (column != insightColumn) checksum.add(row[column]);
    }
    return passesChecksumIn(row, gameChecksumColumn, checksum);
}

bool hasSoundInsight(std::span<const Value> row) {
    if (row.size() <= insightColumn || std::holds_alternative<std::monostate>(row[insightColumn])) return true;
    Checksum checksum;
    checksum.add(row[insightColumn]);
    return passesChecksumIn(row, insightChecksumColumn, checksum);
}

bool isSoundLogPiece(std::span<const Value> row) {
    constexpr std::size_t checksumColumn = 3;
    Checksum checksum;
    for (const Value& value : row.first(checksumColumn)) checksum.add(value);
    return passesChecksumIn(row, checksumColumn, checksum);
}

}  // namespace minesweeper::store
