#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/tables/games.hpp"

namespace minesweeper::store {

/// Selects games from the history. An empty member selects all.
struct HistoryFilter {
    enum class Result { Any, Finished, Won, Lost, Abandoned };
    enum class PlayedBy { Anyone, Own, Imported };

    std::optional<Difficulty> difficulty;
    std::optional<dealing::Rules> rules;
    Result result = Result::Any;
    PlayedBy playedBy = PlayedBy::Anyone;
    std::string player;  ///< A part of the name, in either letter case.
};

/// How the history is sorted.
struct HistoryOrder {
    enum class By { Date, Board, Result, Time, Speed, Bbbv, Efficiency, Rules, Player };

    By by = By::Date;
    bool isDescending = true;
};

/// The mean time and speed of wins on one size of board.
struct MeanWin {
    double seconds = 0;
    double bbbvPerSecond = 0;
};

/// The games that a filter selects, in order.
struct GameList {
    std::vector<replay::GameId> ids;
    /// The mean of the listed wins that can set a record, or of imported ones if the filter asks for those. Nothing
    /// unless the filter has a size.
    std::optional<MeanWin> mean;
};

/// Lists games that ended or were abandoned. Sorting by time or speed always puts wins first, since a quick loss is not
/// a good time.
[[nodiscard]] GameList listGames(Database& database, const HistoryFilter& filter, HistoryOrder order);
/// Loads the rows of `ids`, in that order, with nothing for a game that is gone.
[[nodiscard]] std::vector<std::optional<replay::GameRow>> gameRows(Database& database,
                                                                   std::span<const replay::GameId> ids);
/// Lists the board sizes that occur in the history, the smallest first.
[[nodiscard]] std::vector<Difficulty> sizesPlayed(Database& database);

/// Starts a query of every game that ended or was abandoned, oldest first. Read its rows with `readGameRow`.
[[nodiscard]] Statement queryPastGames(Database& database);

/// An attempt at one day's daily board.
struct DailyAttempt {
    std::chrono::sys_days day;
    replay::GameId id{};
    std::optional<replay::GameRow> game;  ///< Nothing if it was deleted.
};

/// Lists all attempts. A day's first try comes before its others.
[[nodiscard]] std::vector<DailyAttempt> dailyAttempts(Database& database);

}  // namespace minesweeper::store
