#include "store/tables/puzzles.hpp"

#include <algorithm>
#include <array>

#include "store/sqlite/checksum.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {
namespace {

coach::PuzzleBook readPuzzles(Statement rows) {
    coach::PuzzleBook book;
    while (rows.next()) {
        if (rows.integer() == 0) throwDamaged();
        coach::PuzzleProgress& progress = book[std::string(rows.bytes())];
        progress.cells = rows.bytes();
        progress.attempt = rows.smallInteger();
        progress.slips = rows.smallInteger();
        progress.hints = rows.smallInteger();
        progress.movedAt = replay::Date(replay::Date::duration(rows.integer()));
        if (const int day = rows.smallInteger(); day != 0)
            progress.solvedOn = std::chrono::sys_days(std::chrono::days(day));
        progress.isClean = rows.integer() != 0;
    }
    return book;
}

const std::string& selectPuzzles() {
    static const std::string sql =
        "SELECT checksum IS checksum_of(name, cells, attempt, slips, hints, moved_at, solved_on, clean), * FROM "
        "puzzles";
    return sql;
}

}  // namespace

coach::PuzzleBook loadPuzzles(Database& database) { return readPuzzles(database.query(selectPuzzles())); }

void savePuzzle(Database& database, std::string_view key, const coach::PuzzleProgress& progress) {
    const coach::PuzzleBook stored = readPuzzles(database.query(selectPuzzles() + " WHERE name = ?", key));
    const coach::PuzzleProgress joined = stored.empty() ? progress : coach::merged(stored.begin()->second, progress);
    database.run(
        "INSERT OR REPLACE INTO puzzles VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, checksum_of(?1, ?2, ?3, ?4, ?5, ?6, "
        "?7, ?8))",
        key, joined.cells, joined.attempt, joined.slips, joined.hints, joined.movedAt.time_since_epoch().count(),
        std::int64_t{joined.solvedOn.value_or(std::chrono::sys_days()).time_since_epoch().count()}, joined.isClean);
}

std::optional<coach::PuzzleBook::value_type> puzzleInRow(std::span<const Value> row) {
    constexpr std::size_t checksumColumn = 8;
    const auto isInteger = [](const Value& value) { return std::holds_alternative<std::int64_t>(value); };
    if (row.size() != checksumColumn + 1 || !std::ranges::all_of(row.subspan(2), isInteger)) return std::nullopt;
    const auto* const name = std::get_if<std::string>(row.data());
    const auto* const cells = std::get_if<std::string>(&row[1]);
    const auto number = [&](std::size_t column) { return std::get<std::int64_t>(row[column]); };
    Checksum checksum;
    for (const Value& value : row.first(checksumColumn)) checksum.add(value);
    if (name == nullptr || cells == nullptr || number(checksumColumn) != checksum.result()) return std::nullopt;

    coach::PuzzleProgress progress{.cells = *cells,
                                   .attempt = static_cast<int>(number(2)),
                                   .slips = static_cast<int>(number(3)),
                                   .hints = static_cast<int>(number(4)),
                                   .movedAt = replay::Date(replay::Date::duration(number(5))),
                                   .isClean = number(7) != 0};
    if (number(6) != 0) progress.solvedOn = std::chrono::sys_days(std::chrono::days(static_cast<int>(number(6))));
    return std::pair(*name, std::move(progress));
}

}  // namespace minesweeper::store
