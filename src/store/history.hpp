#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "store/games.hpp"

namespace minesweeper {

/// Which games to look at. An empty member takes all.
struct HistoryFilter {
    std::optional<Difficulty> difficulty;
    bool customOnly = false;
    std::optional<Rules> rules;
    enum class Result { Finished, Won, Lost, Abandoned, Any } result = Result::Finished;
    bool imported = false;  ///< Those, or else the player's own.
};

enum class HistoryOrder { Newest, Oldest, Time, Speed };

struct WeekOfWins {
    std::chrono::sys_days monday;
    double seconds = 0;  ///< Means.
    double bbbvPerSecond = 0;
};

/// Over the games of a filter, whatever result it asks for: an abandoned game counts, and is no win.
struct HistoryTotals {
    int games = 0;
    int wins = 0;
    int listed = 0;  ///< Those with the filter's result.
    int streak = 0;
    int longestStreak = 0;
    std::optional<GameTime> bestTime;  ///< Among one's own games, only of those that can set a record.
    std::vector<WeekOfWins> weeks;     ///< Oldest first.
};

[[nodiscard]] HistoryTotals totalsOf(Database& database, const HistoryFilter& filter);
[[nodiscard]] std::vector<GameRow> listGames(Database& database, const HistoryFilter& filter, HistoryOrder order,
                                             int first, int count);

/// For `gameRowIn`: every game that ended or was abandoned, oldest first.
[[nodiscard]] Statement everyPastGame(Database& database);

struct DailyTry {
    std::chrono::sys_days day;
    GameRow game;
};

/// The first try of each day, oldest first.
[[nodiscard]] std::vector<DailyTry> dailyTries(Database& database);

}  // namespace minesweeper
