#pragma once

#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "coach/insight.hpp"
#include "store/games.hpp"

namespace minesweeper {

// All of this counts the player's own games that are unassisted, and on a board that could not be known.

struct ProgressFilter {
    Difficulty difficulty;
    std::optional<Rules> rules;
    std::optional<Date> since;
};

/// A win that sets a time: it took more than one click, and no aid played a part of it.
struct TimedWin {
    GameId id{};
    std::optional<Date> date;
    GameTime time{};
    int bbbv = 0;
    bool isFlagless = false;

    [[nodiscard]] double bbbvPerSecond() const { return bbbv / inSeconds(time); }
};

struct Progress {
    int games = 0;  ///< An abandoned game counts, and is no win.
    int wins = 0;
    int streak = 0;
    int longestStreak = 0;
    std::vector<TimedWin> timedWins;  ///< Oldest first.

    int analysedGames = 0;
    TimeByPattern spent;  ///< In those.
    std::map<LossCause, int> losses;

    /// The period's games against those before it. With none before it, its later half against the rest. Each side
    /// has at most the 100 games that are nearest to the present.
    TimeByPattern lately;
    TimeByPattern earlier;
    int gamesLately = 0;

    [[nodiscard]] std::vector<GameTime> times() const;
};

[[nodiscard]] Progress progressOf(Database& database, const ProgressFilter& filter);

/// Of the latest game, if there is one.
[[nodiscard]] std::optional<Difficulty> sizeLastPlayed(Database& database);

struct Rank {
    int place = 1;
    int outOf = 1;
};

/// Among the timed wins of its size and rules. The game need not be stored yet.
[[nodiscard]] Rank rankOf(Database& database, const GameRow& win);

/// What a row of the Progress page is about.
using Weakness = std::variant<Pattern, LossCause>;

/// A few games to practise it on: of the latest 100 that have the pattern, those where it took longest; or the latest
/// that were lost that way.
[[nodiscard]] std::vector<GameId> gamesShowing(Database& database, const ProgressFilter& filter, Weakness weakness);

}  // namespace minesweeper
