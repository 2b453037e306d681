#include "store/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/schema.hpp"

namespace minesweeper {
namespace {

// These pieces of SQL are built of numbers and of our own names. A player's text is only ever bound.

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

/// All of the filter but the player.
std::string conditionOn(const HistoryFilter& filter) {
    std::string sql(conditionOn(filter.result));
    if (filter.whose == HistoryFilter::Whose::Own) sql += " AND origin <> 'imported'";
    if (filter.whose == HistoryFilter::Whose::Imported) sql += " AND origin = 'imported'";
    if (filter.rules) sql += fmt::format(" AND rules = '{}'", named(rulesNames, *filter.rules).name);
    if (const std::optional<Difficulty> size = filter.difficulty) {
        sql += fmt::format(" AND width = {} AND height = {} AND mines = {}", size->grid.width, size->grid.height,
                           size->mines);
    }
    return sql;
}

std::string termsOf(HistoryOrder order) {
    const std::string_view way = order.isDescending ? "DESC" : "ASC";
    switch (order.by) {
        case HistoryOrder::By::Board: return fmt::format("width * height {0}, mines {0}, width, id DESC", way);
        case HistoryOrder::By::Result: return fmt::format("result {}, id DESC", way);
        case HistoryOrder::By::Time: return fmt::format("result <> 'won', time_ms {}, id", way);
        case HistoryOrder::By::Speed: return fmt::format("result <> 'won', 1.0 * bbbv_solved / time_ms {}, id", way);
        case HistoryOrder::By::Bbbv: return fmt::format("bbbv {}, id DESC", way);
        case HistoryOrder::By::Efficiency:
            return fmt::format("1.0 * bbbv_solved / (left_clicks + right_clicks + double_clicks) {}, id DESC", way);
        case HistoryOrder::By::Rules: return fmt::format("rules {}, origin, id DESC", way);
        case HistoryOrder::By::Player: return fmt::format("player = '', player COLLATE NOCASE {}, id DESC", way);
        case HistoryOrder::By::Date: break;
    }
    return fmt::format("date {0}, id {0}", way);
}

class MeanOfWins {
public:
    void add(const Summary& win) {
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
    const bool isOfImports = filter.whose == HistoryFilter::Whose::Imported;
    const std::string_view whose = isOfImports ? "assisted = 0" : countsAsOwn;
    Statement wins = database.query(
        fmt::format("SELECT time_ms, bbbv_solved FROM games WHERE {} AND {} AND {}", condition, whose, setsATime),
        filter.player);
    MeanOfWins mean;
    while (wins.next()) {
        const GameTime time(wins.integer());
        const int solvedBbbv = wins.smallInteger();
        mean.add({.time = time, .solvedBbbv = solvedBbbv});
    }
    if (mean.count() == 0) return std::nullopt;
    return mean.mean();
}

}  // namespace

GameList listGames(Database& database, const HistoryFilter& filter, HistoryOrder order) {
    const std::string condition = conditionOn(filter) + " AND (?1 = '' OR instr(lower(player), lower(?1)) > 0)";
    GameList list;
    Statement games = database.query(
        fmt::format("SELECT id FROM games WHERE {} ORDER BY {}", condition, termsOf(order)), filter.player);
    while (games.next()) list.ids.push_back(GameId{games.integer()});
    if (filter.difficulty) list.mean = meanOf(database, filter, condition);
    return list;
}

std::vector<std::optional<GameRow>> gameRows(Database& database, std::span<const GameId> ids) {
    std::string numbers;
    for (const GameId id : ids)
        numbers += fmt::format("{}{}", numbers.empty() ? "" : ",", static_cast<std::int64_t>(id));
    std::vector<std::optional<GameRow>> rows(ids.size());
    Statement found = database.query(fmt::format("{} WHERE id IN ({})", selectGameRows, numbers));
    while (found.next()) {
        GameRow row = gameRowIn(found);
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
    while (rows.next()) sizes.push_back(difficultyIn(rows));
    return sizes;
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
