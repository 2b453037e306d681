#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "replay/recording.hpp"
#include "replay/summary.hpp"
#include "store/log_codec.hpp"
#include "store/sqlite.hpp"

namespace minesweeper {

/// The number that players know a stored game by.
enum class GameId : std::int64_t {};
/// Names a game before it is stored, and the byte that locks it. Random, or for an import a hash of its content.
enum class GameKey : std::int64_t {};

[[nodiscard]] constexpr GameKey gameKeyFrom(std::uint64_t bits) {
    return GameKey{static_cast<std::int64_t>(bits >> 2)};
}

/// Where a game's mines came from. Only freshly dealt games, and those imported as the player's own, set records.
enum class Origin : std::uint8_t { Dealt, Seeded, Known, Daily, Imported, OwnImport };

inline constexpr Names<Origin, 6> originNames{{
    {Origin::Dealt, "dealt", "origin.dealt"_text},
    {Origin::Seeded, "seeded", "origin.seeded"_text},
    {Origin::Known, "known", "origin.known"_text},
    {Origin::Daily, "daily", "button.daily"_text},
    {Origin::Imported, "imported", "origin.imported"_text},
    {Origin::OwnImport, "own-import", "origin.own_import"_text},
}};

/// A stored game that was still being played was abandoned.
inline constexpr Names<Status, 3> resultNames{{
    {Status::Won, "won", "result.won"_text},
    {Status::Lost, "lost", "result.lost"_text},
    {Status::Playing, "abandoned", "result.abandoned"_text},
}};

/// A game without its log.
struct GameRow {
    GameId id{};
    GameKey key{};
    GameFacts facts;
    Origin origin = Origin::Dealt;
    bool assisted = false;
    std::optional<Summary> summary;  ///< From its first ending, or from when it was abandoned.
    int zini = 0;
    std::optional<Date> movedAt;                 ///< Only while it is unfinished.
    std::optional<std::chrono::sys_days> daily;  ///< The day whose board this is the first try at.
};

/// Of a game played here: whether it is a win whose time counts. `countsAsOwn` and `setsATime` say the same in SQL.
[[nodiscard]] inline bool canSetRecord(const GameRow& row) {
    return row.summary && row.summary->isTimedWin() && row.origin == Origin::Dealt && !row.assisted &&
           isFairPlay(row.facts);
}

/// The game as it is shown and exported: one on a seeded, known or daily board says that its mines could be known.
[[nodiscard]] Recording recordingOf(const GameRow& row, Log log);

struct StoredGame {
    GameRow row;
    Log log;
    bool isCutShort = false;  ///< The log ends before a piece that is damaged.
    [[nodiscard]] Recording recording() const { return recordingOf(row, log); }
};

/// Adds or updates the game of `row.key`, and stores what is missing of its encoded log. Safe to repeat.
/// The ZiNi of `layout` is worked out here, once, because that is slow on a huge board.
GameId saveGame(Database& database, const GameRow& row, std::string_view log, const Layout& layout);

/// The one last moved in comes first.
[[nodiscard]] std::vector<GameKey> unfinishedGames(Database& database);
[[nodiscard]] std::optional<GameId> idOf(Database& database, GameKey key);
/// Refuses an id that no game has, and a log that cannot be read. An unfinished game keeps its good pieces.
[[nodiscard]] StoredGame loadGame(Database& database, GameId id);
[[nodiscard]] std::vector<LogPiece> logPiecesOf(Database& database, GameId id);
/// Ends an unfinished game that cannot be read, and leaves what is stored of its log.
void giveUpGame(Database& database, GameKey key);

[[nodiscard]] bool wasDeleted(Database& database, GameKey key);

/// With their logs. Their ids are never given again.
void deleteGames(Database& database, std::span<const GameId> ids);

[[nodiscard]] std::optional<GameTime> bestTime(Database& database, Difficulty difficulty, Rules rules);

/// `gameRowIn` reads a row of a query that starts with `selectGameRows`.
extern const std::string_view selectGameRows;
[[nodiscard]] GameRow gameRowIn(Statement& statement);
/// From the columns `width`, `height` and `mines`.
[[nodiscard]] Difficulty difficultyIn(Statement& statement);
/// From the next column.
[[nodiscard]] std::optional<Date> dateIn(Statement& statement);

}  // namespace minesweeper
