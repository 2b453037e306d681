#pragma once

#include <cstdint>
#include <string_view>

#include "replay/standing.hpp"

namespace minesweeper::store {

/// How far a game counts, as the column `counts` holds it. Queries and indexes know no more of the rule than this.
enum class Counting : std::int8_t {
    AsAnothersTime = -1,  ///< Another player's win, whose time would count if it were the player's own.
    No = 0,
    AsGame = 1,
    WithTime = 2,
};

// SQL conditions on a row of `games`. SQLite uses an index on such rows only for a query with exactly this text.

inline constexpr std::string_view countsAsGameSql = "counts > 0";
inline constexpr std::string_view countsWithTimeSql = "counts = 2";
inline constexpr std::string_view isAnothersTimeSql = "counts = -1";
inline constexpr std::string_view isPlayedHereSql = "origin NOT IN ('imported', 'own-import')";

/// Returns the value of that column for a game. One that is in play and has not ended does not count yet.
[[nodiscard]] inline Counting countingOf(replay::GameRow game) {
    if (replay::canSetRecord(game)) return Counting::WithTime;
    if (game.summary && replay::countsAsGame(replay::standingOf(game))) return Counting::AsGame;
    if (game.origin != replay::Origin::Imported) return Counting::No;
    game.origin = replay::Origin::OwnImport;
    return replay::canSetRecord(game) ? Counting::AsAnothersTime : Counting::No;
}

}  // namespace minesweeper::store
