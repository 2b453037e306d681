#include "store/tables/deleting.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <string_view>

#include "store/tables/counting.hpp"

namespace minesweeper::store {
namespace {

/// A table that holds a part of a game, and its column with the game's id.
struct GameTable {
    std::string_view name;
    std::string_view id;
};
constexpr std::array<GameTable, 3> gameTables{{{"games", "id"}, {"logs", "game"}, {"rivals", "game"}}};

void createBin(Database& database) {
    for (const GameTable& table : gameTables)
        database.run(
            fmt::format("CREATE TEMP TABLE IF NOT EXISTS bin_of_{0} AS SELECT * FROM {0} WHERE false", table.name));
}

}  // namespace

void deleteGames(Database& database, std::span<const replay::GameId> ids) {
    std::string numbers;
    for (const replay::GameId id : ids)
        numbers += fmt::format("{}{}", numbers.empty() ? "" : ",", static_cast<std::int64_t>(id));
    // A write may be repeated, and must then not empty the bin.
    if (!database.integer(fmt::format("SELECT 1 FROM games WHERE id IN ({})", numbers))) return;

    createBin(database);
    for (const auto& [name, id] : gameTables) {
        database.run(fmt::format("DELETE FROM bin_of_{}", name));
        database.run(fmt::format("INSERT INTO bin_of_{0} SELECT * FROM {0} WHERE {1} IN ({2})", name, id, numbers));
    }
    database.run("DELETE FROM games WHERE id IN (SELECT id FROM bin_of_games)");
}

int undeleteGames(Database& database) {
    createBin(database);
    // A game that has been imported again meanwhile is there already, under another id.
    database.run("INSERT OR IGNORE INTO games SELECT * FROM bin_of_games");
    for (const GameTable& part : std::span(gameTables).subspan(1)) {
        database.run(
            fmt::format("INSERT OR IGNORE INTO {0} SELECT * FROM bin_of_{0} WHERE {1} IN (SELECT id FROM games)",
                        part.name, part.id));
    }
    return static_cast<int>(database.integer("SELECT count(*) FROM bin_of_games").value_or(0));
}

std::optional<std::int64_t> latestInBin(Database& database, std::string_view column) {
    if (!database.integer("SELECT 1 FROM sqlite_temp_master WHERE name = 'bin_of_games'")) return std::nullopt;
    return database.integer(fmt::format("SELECT max({}) FROM bin_of_games WHERE {}", column, isPlayedHereSql));
}

bool wasDeleted(Database& database, replay::GameKey key) {
    return database.integer("SELECT 1 FROM deleted_games WHERE key = ?", static_cast<std::int64_t>(key)).has_value();
}

}  // namespace minesweeper::store
