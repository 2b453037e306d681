#pragma once

#include <memory>

#include "replay/game_row.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {

/// Stores the game that an unfinished game races, unless it is there. Of its facts only the player, the source and the
/// size of a cell are kept.
void saveRival(Database& database, replay::GameId id, const replay::Recording& rival);
/// Loads the rival of a game. Returns null if it has none, or none that can be read.
[[nodiscard]] std::shared_ptr<const replay::Recording> loadRival(Database& database, const replay::GameRow& game);

}  // namespace minesweeper::store
