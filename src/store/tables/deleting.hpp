#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "replay/game_row.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {

/// Deletes games and their logs. Their ids are never reused. Until the next call the connection keeps a copy in its
/// temporary tables, which are no part of the database's file and end with the connection.
void deleteGames(Database& database, std::span<const replay::GameId> ids);
/// Brings back the games that this connection deleted last, with their ids, and returns how many of them are there now.
/// It is 0 if the connection was opened anew meanwhile, as after a repair. Safe to repeat.
int undeleteGames(Database& database);

/// Returns the latest value in a column of dates, among the games played here that `undeleteGames` would bring back.
[[nodiscard]] std::optional<std::int64_t> latestInBin(Database& database, std::string_view column);

/// Whether the player deleted this game, so that no repair may bring it back.
[[nodiscard]] bool wasDeleted(Database& database, replay::GameKey key);

}  // namespace minesweeper::store
