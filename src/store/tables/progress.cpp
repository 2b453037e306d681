#include "store/tables/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/sqlite/database.hpp"
#include "store/tables/counting.hpp"
#include "store/tables/insights.hpp"

namespace minesweeper::store {
namespace {

constexpr std::size_t gamesToCompare = 100;
constexpr std::size_t gamesToPractise = 10;

enum class Era { InPeriod, BeforePeriod };

/// Queries the player's games, the latest first. The index `progress` holds all the columns, so no game's row is read.
Statement ownGames(Database& database, const ProgressFilter& filter, Era era, std::string_view columns) {
    std::string sql = fmt::format("SELECT {} FROM games WHERE {} AND width = ? AND height = ? AND mines = ?", columns,
                                  countsAsGameSql);
    if (filter.rules) sql += fmt::format(" AND rules = '{}'", named(dealing::rulesNames, *filter.rules).name);
    if (filter.since) {
        sql +=
            fmt::format(" AND date {} {}", era == Era::InPeriod ? ">=" : "<", filter.since->time_since_epoch().count());
    }
    const auto [grid, mines] = filter.difficulty;
    return database.query(sql + " ORDER BY sort_date DESC, id DESC", grid.width, grid.height, mines);
}

/// Counts games, wins and streaks. It must get the games from the latest back.
class StreakCounter {
public:
    void add(bool isWon, coach::Progress& progress) {
        ++progress.games;
        if (!isWon) {
            run_ = 0;
            return;
        }
        ++progress.wins;
        ++run_;
        if (run_ == progress.games) progress.streak = run_;
        progress.longestStreak = std::max(progress.longestStreak, run_);
    }

private:
    int run_ = 0;
};

/// Reads the columns `aided` and `insight`. An aid's moves take no time, so such a game's times say nothing.
std::optional<coach::Insight> readInsight(Statement& rows) {
    const bool isAided = rows.integer() != 0;
    std::optional<coach::Insight> insight = decodeInsight(rows.bytes());
    if (insight && isAided) insight->spent = {};
    return insight;
}

/// Loads the time spent in each game before the period, the latest first.
std::vector<coach::TimeByPattern> spentBefore(Database& database, const ProgressFilter& filter) {
    std::vector<coach::TimeByPattern> games;
    if (!filter.since) return games;
    Statement rows = ownGames(database, filter, Era::BeforePeriod, "aided, insight");
    while (games.size() < gamesToCompare && rows.next()) {
        if (const std::optional<coach::Insight> insight = readInsight(rows)) games.push_back(insight->spent);
    }
    return games;
}

coach::TimeByPattern sumOf(std::span<const coach::TimeByPattern> games) {
    coach::TimeByPattern sum;
    for (const coach::TimeByPattern& game : games.first(std::min(games.size(), gamesToCompare))) sum += game;
    return sum;
}

/// Fills in the two sides of the comparison. Both lists have the latest game first.
void compare(std::span<const coach::TimeByPattern> inPeriod, std::span<const coach::TimeByPattern> before,
             coach::Progress& progress) {
    const std::size_t recent = std::min(gamesToCompare, before.empty() ? (inPeriod.size() + 1) / 2 : inPeriod.size());
    progress.recentGames = static_cast<int>(recent);
    progress.recent = sumOf(inPeriod.first(recent));
    progress.earlier = sumOf(before.empty() ? inPeriod.subspan(recent) : before);
}

}  // namespace

coach::Progress progressOf(Database& database, const ProgressFilter& filter) {
    coach::Progress progress;
    StreakCounter streaks;
    std::vector<coach::TimeByPattern> latest;
    // These are read in their order, and a loss only in part, because there can be a great many.
    Statement rows = ownGames(database, filter, Era::InPeriod,
                              fmt::format("aided, insight, result = 'won', {}, id, date, time_ms, bbbv, right_clicks, "
                                          "left_clicks + right_clicks + double_clicks",
                                          countsWithTimeSql));
    while (rows.next()) {
        if (const std::optional<coach::Insight> insight = readInsight(rows)) {
            ++progress.analysedGames;
            progress.spent += insight->spent;
            if (insight->loss) ++progress.losses[*insight->loss];
            if (latest.size() < 2 * gamesToCompare) latest.push_back(insight->spent);
        }
        streaks.add(rows.integer() != 0, progress);
        const bool isTimed = rows.integer() != 0;
        if (!isTimed) continue;

        coach::TimedWin& win = progress.timedWins.emplace_back();
        win.id = replay::GameId{rows.integer()};
        win.date = readDateColumn(rows);
        win.time = replay::GameTime(rows.integer());
        win.bbbv = rows.smallInteger();
        win.isFlagless = rows.integer() == 0;
        win.clicks = std::max(1, rows.smallInteger());
    }
    std::ranges::reverse(progress.timedWins);
    compare(latest, spentBefore(database, filter), progress);
    return progress;
}

std::optional<Difficulty> sizeLastPlayed(Database& database) {
    Statement row = database.query(fmt::format(
        "SELECT width, height, mines FROM games WHERE {} ORDER BY sort_date DESC, id DESC LIMIT 1", countsAsGameSql));
    if (!row.next()) return std::nullopt;
    return readDifficulty(row);
}

coach::Rank rankOf(Database& database, const replay::GameRow& win) {
    const auto [grid, mines] = win.facts.difficulty;
    const auto id = static_cast<std::int64_t>(idOf(database, win.key).value_or(replay::GameId{}));
    Statement others =
        database.query(fmt::format("SELECT count(*) AS wins, total(time_ms <= ?) AS faster FROM games WHERE {}"
                                   " AND width = ? AND height = ? AND mines = ? AND rules = ? AND id <> ?",
                                   countsWithTimeSql),
                       win.summary.value().time.count(), grid.width, grid.height, mines,
                       named(dealing::rulesNames, win.facts.rules).name, id);
    others.next();
    return {.place = 1 + others.column("faster").smallInteger(), .outOf = 1 + others.column("wins").smallInteger()};
}

std::vector<replay::GameId> gamesShowing(Database& database, const ProgressFilter& filter, Weakness weakness) {
    struct Candidate {
        replay::GameId id;
        replay::GameTime longest;
    };
    std::vector<Candidate> candidates;
    Statement rows = ownGames(database, filter, Era::InPeriod, "id, insight");
    while (candidates.size() < gamesToCompare && rows.next()) {
        const replay::GameId id{rows.column("id").integer()};
        const coach::Insight insight = decodeInsight(rows.column("insight").bytes()).value_or(coach::Insight{});
        if (const auto* const pattern = std::get_if<coach::Pattern>(&weakness)) {
            if (insight.spent[*pattern].moves > 0) candidates.push_back({id, insight.spent[*pattern].longest});
        } else if (insight.loss == std::get<coach::LossCause>(weakness)) {
            candidates.push_back({id, {}});
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::longest);
    candidates.resize(std::min(candidates.size(), gamesToPractise));

    std::vector<replay::GameId> ids;
    ids.reserve(candidates.size());
    for (const Candidate& each : candidates) ids.push_back(each.id);
    return ids;
}

}  // namespace minesweeper::store
