#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/game_row.hpp"
#include "replay/recording.hpp"
#include "store/sqlite/value.hpp"

namespace minesweeper::store {

class Database;
class Statement;

/// Makes the recording that is shown and exported. It says so if the mines could be known, or an aid was used.
[[nodiscard]] replay::Recording recordingOf(const replay::GameRow& row, replay::Log log);

/// A game as it is loaded from the database.
struct StoredGame {
    replay::GameRow row;
    replay::Log log;
    bool isTruncated = false;                        ///< The log ends before a piece that is damaged.
    std::shared_ptr<const replay::Recording> rival;  ///< The game that it races, while it is unfinished.
    [[nodiscard]] replay::Recording recording() const { return recordingOf(row, log); }
};

/// Adds or updates the game of `row.key`, and stores what is missing of its encoded log. Safe to repeat.
/// The ZiNi of `layout` is worked out here, once, because that is slow on a huge board.
replay::GameId saveGame(Database& database, const replay::GameRow& row, std::string_view log, const Layout& layout);

/// A column of `games`, and a value for it.
struct ColumnValue {
    std::string_view column;
    Value value;
};
/// Lists the figures that are stored of a game that has ended or was left.
[[nodiscard]] std::vector<ColumnValue> figureColumns(const replay::Summary& summary, const Layout& layout);

/// Makes a game that was imported as another player's the player's own. Returns false for any other game.
bool takeAsOwn(Database& database, replay::GameId id);
/// Notes that the mines of a game could be seen. If it has not ended yet, it goes on as a known board.
void noteMinesSeen(Database& database, replay::GameKey key);
/// Makes a game one on a known board, so that it does not count.
void markAsKnown(Database& database, replay::GameId id);
/// Whether the database holds this game to be on a known board, should it go on.
[[nodiscard]] bool goesOnAsKnown(Database& database, replay::GameKey key);

/// Returns the game that was left last, of those that can be resumed.
[[nodiscard]] std::optional<replay::GameKey> lastLeftGame(Database& database);
/// Lists the unfinished games that were not left, the most recently played first.
[[nodiscard]] std::vector<replay::GameKey> unfinishedGames(Database& database);
/// Looks up a game's id. Returns nothing if it is not stored.
[[nodiscard]] std::optional<replay::GameId> idOf(Database& database, replay::GameKey key);
/// Loads a game. Throws UserError for an unknown id or an unreadable log, but the log of an unfinished game is only cut
/// before its first damaged piece. A game of the player's own that has no name gets the one that is set now.
[[nodiscard]] StoredGame loadGame(Database& database, replay::GameId id);
/// Marks an unreadable unfinished game as abandoned for good, and leaves its log as it is.
void abandonGame(Database& database, replay::GameKey key);

/// Returns the player's record on this board and these rules, if there is one.
[[nodiscard]] std::optional<replay::GameTime> bestTime(Database& database, Difficulty difficulty, dealing::Rules rules);

/// The start of a query whose rows `readGameRow` can read.
[[nodiscard]] const std::string& selectGameRows();
/// Reads the current row of such a query. Throws StoreError if it fails its checksum.
[[nodiscard]] replay::GameRow readGameRow(Statement& statement);
/// Reads the columns `width`, `height` and `mines`.
[[nodiscard]] Difficulty readDifficulty(Statement& statement);
/// Reads a date from the next column.
[[nodiscard]] std::optional<replay::Date> readDateColumn(Statement& statement);

}  // namespace minesweeper::store
