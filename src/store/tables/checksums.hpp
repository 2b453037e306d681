#pragma once

#include <span>
#include <string>
#include <vector>

#include "replay/game_row.hpp"
#include "store/sqlite/database.hpp"
#include "store/tables/log_codec.hpp"

namespace minesweeper::store {

// A game's row, its insight and each piece of its log carry a checksum, since SQLite's pages have none. A null
// checksum passes: the released versions wrote none.

/// SQL that is true of a row of `games` that passes its checksum. It leaves the insight out.
[[nodiscard]] const std::string& isSoundGameSql();
/// Throws StoreError if a game's row fails its checksum. Call it before a change, which would hide the damage.
void checkGame(Database& database, replay::GameId id);
/// Writes the checksum of a game's row, after a change.
void sealGame(Database& database, replay::GameId id);
/// Both of these write the checksums that are still null.
void sealNewGames(Database& database);
void sealNewLogs(Database& database);
/// Reads every game, log and puzzle, and throws StoreError if one fails.
void checkAllChecksums(Database& database);

/// Loads a game's log as it is stored, without decoding it. Throws StoreError if a piece fails its checksum.
[[nodiscard]] std::vector<LogPiece> logPiecesOf(Database& database, replay::GameId id);
/// Stores a piece of a game's log, with its checksum.
void insertLogPiece(Database& database, replay::GameId id, std::int64_t position, std::string_view bytes);

// These take the values of a row in the order of its table's columns, as they are read from a damaged file.

[[nodiscard]] bool isSoundGame(replay::GameId id, std::span<const Value> row);
[[nodiscard]] bool hasSoundInsight(std::span<const Value> row);
[[nodiscard]] bool isSoundLogPiece(std::span<const Value> row);

}  // namespace minesweeper::store
