#pragma once

#include <map>
#include <optional>
#include <vector>

#include "coach/review/insight.hpp"
#include "coach/review/slow_pattern.hpp"
#include "replay/game_row.hpp"

namespace minesweeper::coach {

/// A win whose time counts.
struct TimedWin {
    replay::GameId id{};
    std::optional<replay::Date> date;
    replay::GameTime time{};
    int bbbv = 0;
    bool isFlagless = false;
    int clicks = 1;

    [[nodiscard]] double bbbvPerSecond() const { return bbbv / replay::inSeconds(time); }
    /// 3BV for each click.
    [[nodiscard]] double efficiency() const { return static_cast<double>(bbbv) / clicks; }
};

/// The player's results on one size of board in a period. It has only the games that count.
struct Progress {
    int games = 0;  ///< An abandoned game counts, and is not a win.
    int wins = 0;
    int streak = 0;
    int longestStreak = 0;
    std::vector<TimedWin> timedWins;  ///< Oldest first.

    int analysedGames = 0;
    TimeByPattern spent;  ///< In the analysed games.
    std::map<LossCause, int> losses;

    /// The time spent in the period's games, and in those before it. With none before it, its later half is compared
    /// with the rest. Each side has at most its 100 latest games.
    TimeByPattern recent;
    TimeByPattern earlier;
    int recentGames = 0;

    /// Lists the times of `timedWins`.
    [[nodiscard]] std::vector<replay::GameTime> times() const;
};

/// A win's place among the player's wins, such as 3rd of 160.
struct Rank {
    int place = 1;
    int outOf = 1;
};

/// The average time of `count` wins in a row: the latest such average, and the best.
struct Average {
    int count = 0;
    std::optional<replay::GameTime> current;  ///< Nothing with too few wins.
    std::optional<replay::GameTime> best;
};

/// The records among the wins of a period.
struct Bests {
    std::optional<TimedWin> time;
    std::optional<TimedWin> flaglessTime;
    std::optional<TimedWin> speed;
    std::optional<TimedWin> flaglessSpeed;
    std::optional<TimedWin> efficiency;
    std::vector<TimedWin> byBbbv;   ///< The fastest win of each 3BV, the lowest 3BV first.
    std::vector<Average> averages;  ///< Of 5, 12 and 100.
    std::vector<TimedWin> fastest;  ///< A few, the best first.
};

/// Finds the best times, speeds and averages.
[[nodiscard]] Bests bestsOf(const Progress& progress);

/// Finds the pattern that slows the player down: compared with earlier games if they show a change, and otherwise with
/// the other patterns of the period.
[[nodiscard]] std::optional<SlowPattern> slowPatternOf(const Progress& progress);

}  // namespace minesweeper::coach
