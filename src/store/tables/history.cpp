#include "store/tables/history.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "engine/text.hpp"
#include "store/sqlite/database.hpp"
#include "store/tables/checksums.hpp"
#include "store/tables/counting.hpp"

namespace minesweeper::store {
namespace {

// These pieces of SQL are built of numbers and of our own names. A player's text is never a part of them.

std::string_view conditionOn(HistoryFilter::Result result) {
    switch (result) {
        case HistoryFilter::Result::Finished: return "result <> 'abandoned'";
        case HistoryFilter::Result::Won: return "result = 'won'";
        case HistoryFilter::Result::Lost: return "result = 'lost'";
        case HistoryFilter::Result::Abandoned: return "result = 'abandoned'";
        case HistoryFilter::Result::Any: break;
    }
    return "result IS NOT NULL";
}

/// Builds the SQL condition for a filter. That for the player calls `is_sought`.
std::string conditionOn(const HistoryFilter& filter) {
    std::string sql(conditionOn(filter.result));
    if (filter.playedBy == HistoryFilter::PlayedBy::Own) sql += " AND origin <> 'imported'";
    if (filter.playedBy == HistoryFilter::PlayedBy::Imported) sql += " AND origin = 'imported'";
    if (!filter.player.empty()) sql += " AND is_sought(player)";
    if (filter.rules) sql += fmt::format(" AND rules = '{}'", named(dealing::rulesNames, *filter.rules).name);
    if (const std::optional<Difficulty> size = filter.difficulty) {
        sql += fmt::format(" AND width = {} AND height = {} AND mines = {}", size->grid.width, size->grid.height,
                           size->mines);
    }
    return sql;
}

/// Converts text in any script to a form without letter case. Invalid UTF-8 is returned unchanged.
std::string withoutCase(std::string_view text) {
    if (isAscii(text)) return lowerCase(text);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                     static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

/// What games are sorted by, as SQL. They are sorted here, which for many is faster than in SQLite.
struct SortTerms {
    std::string_view number = "0";
    std::string_view text = "''";
    std::string_view comesLast = "0";  ///< True of games that come last in either direction.
};

SortTerms termsOf(HistoryOrder::By by) {
    using By = HistoryOrder::By;
    switch (by) {
        case By::Board: return {.number = "(width * height * 1000000 + mines) * 1001 + width"};
        case By::Result: return {.text = "result"};
        case By::Time: return {.number = "time_ms", .comesLast = "result <> 'won'"};
        case By::Speed: return {.number = "1.0 * bbbv_solved / time_ms", .comesLast = "result <> 'won'"};
        case By::Bbbv: return {.number = "bbbv"};
        case By::Efficiency: return {.number = "1.0 * bbbv_solved / (left_clicks + right_clicks + double_clicks)"};
        case By::Rules: return {.text = "rules || origin"};
        case By::Player: return {.text = "lower(player)", .comesLast = "player = ''"};
        case By::Date: break;
    }
    return {.number = "sort_date"};
}

struct SortedGame {
    replay::GameId id{};
    double number = 0;
    std::string text;
    bool comesLast = false;
};

/// Orders two games. Of equal ones, the latest comes first.
bool comesBefore(const SortedGame& one, const SortedGame& other, bool isDescending) {
    if (one.comesLast != other.comesLast) return other.comesLast;
    if (one.number != other.number) return (one.number > other.number) == isDescending;
    if (one.text != other.text) return (one.text > other.text) == isDescending;
    return one.id > other.id;
}

class MeanOfWins {
public:
    void add(const replay::Summary& win) {
        ++count_;
        sums_.seconds += win.seconds();
        sums_.bbbvPerSecond += win.bbbvPerSecond();
    }
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] MeanWin mean() const { return {sums_.seconds / count_, sums_.bbbvPerSecond / count_}; }

private:
    int count_ = 0;
    MeanWin sums_;
};

std::optional<MeanWin> meanOf(Database& database, const HistoryFilter& filter, const std::string& condition) {
    const bool isOfImports = filter.playedBy == HistoryFilter::PlayedBy::Imported;
    Statement wins =
        database.query(fmt::format("SELECT {}, time_ms, bbbv_solved FROM games WHERE {} AND {}", isSoundGameSql(),
                                   condition, isOfImports ? isAnothersTimeSql : countsWithTimeSql));
    MeanOfWins mean;
    while (wins.next()) {
        if (wins.integer() == 0) throwDamaged();
        const replay::GameTime time(wins.integer());
        const int solvedBbbv = wins.smallInteger();
        mean.add({.time = time, .solvedBbbv = solvedBbbv});
    }
    if (mean.count() == 0) return std::nullopt;
    return mean.mean();
}

}  // namespace

GameList listGames(Database& database, const HistoryFilter& filter, HistoryOrder order) {
    database.defineFunction("is_sought", 1, [sought = withoutCase(filter.player)](Database&, Arguments name) {
        return withoutCase(name.bytes()).find(sought) != std::string::npos;
    });
    const std::string condition = conditionOn(filter);
    const SortTerms terms = termsOf(order.by);
    Statement rows = database.query(
        fmt::format("SELECT id, {}, {}, {} FROM games WHERE {}", terms.number, terms.text, terms.comesLast, condition));
    std::vector<SortedGame> games;
    // Braces are evaluated from left to right, which is the order of the columns.
    while (rows.next())
        games.push_back({replay::GameId{rows.integer()}, rows.real(), std::string(rows.bytes()), rows.integer() != 0});
    std::ranges::sort(games, [&](const SortedGame& one, const SortedGame& other) {
        return comesBefore(one, other, order.isDescending);
    });

    GameList list;
    list.ids.reserve(games.size());
    for (const SortedGame& game : games) list.ids.push_back(game.id);
    if (filter.difficulty) list.mean = meanOf(database, filter, condition);
    return list;
}

std::vector<std::optional<replay::GameRow>> gameRows(Database& database, std::span<const replay::GameId> ids) {
    std::string numbers;
    for (const replay::GameId id : ids)
        numbers += fmt::format("{}{}", numbers.empty() ? "" : ",", static_cast<std::int64_t>(id));
    std::vector<std::optional<replay::GameRow>> rows(ids.size());
    Statement found = database.query(fmt::format("{} WHERE id IN ({})", selectGameRows(), numbers));
    while (found.next()) {
        replay::GameRow row = readGameRow(found);
        const auto place = static_cast<std::size_t>(std::ranges::find(ids, row.id) - ids.begin());
        rows.at(place) = std::move(row);
    }
    return rows;
}

std::vector<Difficulty> sizesPlayed(Database& database) {
    std::vector<Difficulty> sizes;
    Statement rows = database.query(
        "SELECT DISTINCT width, height, mines FROM games WHERE result IS NOT NULL ORDER BY width * height, width, "
        "mines");
    while (rows.next()) sizes.push_back(readDifficulty(rows));
    return sizes;
}

Statement queryPastGames(Database& database) {
    return database.query(fmt::format("{} WHERE result IS NOT NULL ORDER BY sort_date, id", selectGameRows()));
}

std::vector<DailyAttempt> dailyAttempts(Database& database) {
    std::vector<DailyAttempt> tries;
    for (Statement rows = database.query(fmt::format("{} WHERE daily IS NOT NULL", selectGameRows())); rows.next();) {
        const replay::GameRow game = readGameRow(rows);
        tries.push_back({game.daily.value(), game.id, game});
    }
    for (Statement rows = database.query("SELECT daily, id FROM deleted_games WHERE daily IS NOT NULL"); rows.next();)
        tries.push_back({std::chrono::sys_days(std::chrono::days(rows.integer())), replay::GameId{rows.integer()}});
    // Games that came from another device have their ids in no order.
    std::ranges::sort(tries, {}, [](const DailyAttempt& each) {
        return std::pair(!each.game || each.game->origin != replay::Origin::Daily, each.id);
    });
    return tries;
}

}  // namespace minesweeper::store
