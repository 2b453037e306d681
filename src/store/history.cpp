#include "store/history.hpp"

#include <fmt/format.h>

#include <map>

namespace minesweeper {
namespace {

using Result = HistoryFilter::Result;

// These conditions are built of numbers and of our own names, never of a player's text.

std::string isOfSize(Difficulty difficulty) {
    return fmt::format("(width = {} AND height = {} AND mines = {})", difficulty.grid.width, difficulty.grid.height,
                       difficulty.mines);
}

std::string conditionOnGames(const HistoryFilter& filter) {
    std::string sql = fmt::format("result IS NOT NULL AND origin {} 'imported'", filter.imported ? "=" : "<>");
    if (filter.difficulty) sql += " AND " + isOfSize(*filter.difficulty);
    if (filter.rules) sql += fmt::format(" AND rules = '{}'", named(rulesNames, *filter.rules).name);
    for (const Named<Difficulty>& preset : presets) {
        if (filter.customOnly) sql += " AND NOT " + isOfSize(preset.value);
    }
    return sql;
}

std::string_view conditionOnResult(Result result) {
    constexpr std::array<std::string_view, 5> conditions{"result <> 'abandoned'", "result = 'won'", "result = 'lost'",
                                                         "result = 'abandoned'", "1"};
    return conditions.at(static_cast<std::size_t>(result));
}

std::chrono::sys_days mondayOf(Date date) {
    const auto day = std::chrono::floor<std::chrono::days>(date);
    return day - (std::chrono::weekday(day) - std::chrono::Monday);
}

}  // namespace

HistoryTotals totalsOf(Database& database, const HistoryFilter& filter) {
    struct Sums {
        int wins = 0;
        double seconds = 0;
        double speed = 0;
    };
    std::map<std::chrono::sys_days, Sums> weeks;
    HistoryTotals totals;
    Statement games =
        database.query(fmt::format("SELECT {}, result = 'won', time_ms, bbbv_solved, assisted = 0 AND origin IN "
                                   "('dealt', 'imported'), date FROM games"
                                   " WHERE {} ORDER BY id",
                                   conditionOnResult(filter.result), conditionOnGames(filter)));
    while (games.next()) {
        ++totals.games;
        totals.listed += games.smallInteger();
        totals.streak = games.integer() != 0 ? totals.streak + 1 : 0;
        if (totals.streak == 0) continue;
        ++totals.wins;
        totals.longestStreak = std::max(totals.longestStreak, totals.streak);

        const Summary win{.time = GameTime(games.integer()), .solvedBbbv = games.smallInteger()};
        if (games.integer() == 0) continue;
        totals.bestTime = std::min(win.time, totals.bestTime.value_or(win.time));
        if (const std::optional<std::int64_t> date = games.optionalInteger()) {
            Sums& week = weeks[mondayOf(Date(Date::duration(*date)))];
            week = {week.wins + 1, week.seconds + win.seconds(), week.speed + win.bbbvPerSecond()};
        }
    }
    for (const auto& [monday, sums] : weeks)
        totals.weeks.push_back({monday, sums.seconds / sums.wins, sums.speed / sums.wins});
    return totals;
}

std::vector<GameRow> listGames(Database& database, const HistoryFilter& filter, HistoryOrder order, int first,
                               int count) {
    // A quick loss is no good time, so wins come first.
    constexpr std::array<std::string_view, 4> orders{"date DESC, id DESC", "date, id", "result <> 'won', time_ms, id",
                                                     "result <> 'won', 1.0 * bbbv_solved / time_ms DESC, id"};
    Statement rows = database.query(
        fmt::format(
            "{0} WHERE id IN (SELECT id FROM games WHERE {1} AND {2} ORDER BY {3} LIMIT ? OFFSET ?) ORDER BY {3}",
            selectGameRows, conditionOnGames(filter), conditionOnResult(filter.result),
            orders.at(static_cast<std::size_t>(order))),
        count, first);
    std::vector<GameRow> games;
    while (rows.next()) games.push_back(gameRowIn(rows));
    return games;
}

Statement everyPastGame(Database& database) {
    return database.query(fmt::format("{} WHERE result IS NOT NULL ORDER BY date, id", selectGameRows));
}

std::vector<DailyTry> dailyTries(Database& database) {
    std::vector<DailyTry> tries;
    Statement rows = database.query(fmt::format("{} WHERE daily IS NOT NULL ORDER BY daily, id", selectGameRows));
    while (rows.next()) {
        const GameRow game = gameRowIn(rows);
        if (tries.empty() || tries.back().day != game.daily) tries.push_back({game.daily.value(), game});
    }
    return tries;
}

}  // namespace minesweeper
