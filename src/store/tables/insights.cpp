#include "store/tables/insights.hpp"

#include <fmt/format.h>

#include "store/sqlite/database.hpp"
#include "store/tables/counting.hpp"
#include "store/tables/varint.hpp"

namespace minesweeper::store {
namespace {

constexpr std::int64_t insightFormat = 1;

std::optional<replay::Recording> recordingIfReadable(Database& database, replay::GameId id) {
    try {
        return loadGame(database, id).recording();
    } catch (const StoreError&) {
        throw;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

}  // namespace

std::string encodeInsight(const coach::Insight& insight) {
    std::string bytes;
    appendVarint(bytes, insightFormat);
    appendVarint(bytes, insight.loss ? 1 + static_cast<std::uint64_t>(*insight.loss) : 0);
    for (const Named<coach::Pattern>& each : coach::patternNames) {
        const coach::TimeSpent spent = insight.spent[each.value];
        appendVarint(bytes, static_cast<std::uint64_t>(spent.moves));
        if (spent.moves == 0) continue;
        appendVarint(bytes, static_cast<std::uint64_t>(spent.time.count()));
        appendVarint(bytes, static_cast<std::uint64_t>(spent.longest.count()));
    }
    return bytes;
}

std::optional<coach::Insight> decodeInsight(std::string_view bytes) {
    bool isWhole = true;
    const auto number = [&] {
        const std::optional<std::int64_t> value = readVarint(bytes);
        if (!value) isWhole = false;
        return value.value_or(0);
    };
    if (number() != insightFormat) return std::nullopt;

    coach::Insight insight;
    const std::int64_t loss = number();
    if (loss > std::ssize(coach::lossCauseNames)) return std::nullopt;
    if (loss > 0) insight.loss = static_cast<coach::LossCause>(loss - 1);
    for (const Named<coach::Pattern>& each : coach::patternNames) {
        coach::TimeSpent& spent = insight.spent[each.value];
        spent.moves = number();
        if (spent.moves == 0) continue;
        spent.time = replay::GameTime(number());
        spent.longest = replay::GameTime(number());
    }
    if (!isWhole) return std::nullopt;
    return insight;
}

void saveInsight(Database& database, const AnalysedGame& game) {
    const std::string bytes = game.insight ? encodeInsight(*game.insight) : std::string(1, '\0');
    const auto leftAt = game.leftAt ? std::optional(game.leftAt->time_since_epoch().count()) : std::nullopt;
    database.run(
        "UPDATE games SET insight = ?1, insight_checksum = checksum_of(?1) WHERE key = ?2 AND insight IS NULL"
        " AND left_at IS ?3",
        Blob{bytes}, static_cast<std::int64_t>(game.key), leftAt);
}

int countUnanalysed(Database& database) {
    const auto count =
        database.integer(fmt::format("SELECT count(*) FROM games WHERE insight IS NULL AND {}", countsAsGameSql));
    return static_cast<int>(count.value_or(0));
}

std::optional<UnanalysedGame> nextUnanalysed(Database& database, replay::GameId below) {
    Statement rows = database.query(
        fmt::format(
            "SELECT id, key, left_at FROM games WHERE insight IS NULL AND {} AND id < ? ORDER BY id DESC LIMIT 1",
            countsAsGameSql),
        static_cast<std::int64_t>(below));
    if (!rows.next()) return std::nullopt;
    const replay::GameId id{rows.column("id").integer()};
    return UnanalysedGame{id, replay::GameKey{rows.column("key").integer()}, recordingIfReadable(database, id),
                          readDateColumn(rows.column("left_at"))};
}

Steps<AnalysedGame> analyseInSteps(const UnanalysedGame& game) {
    if (!game.recording) co_return AnalysedGame{game.key, std::nullopt, game.leftAt};
    try {
        const std::vector<coach::TimedMove> timedMoves = co_await coach::timedMovesInSteps(*game.recording);
        co_return AnalysedGame{game.key, coach::insightOf(*game.recording, timedMoves), game.leftAt};
    } catch (const UserError&) {
        co_return AnalysedGame{game.key, std::nullopt, game.leftAt};
    }
}

std::vector<AnalysedGame> analyseBatch(Database& database, replay::GameId& below) {
    std::vector<AnalysedGame> games;
    while (std::ssize(games) < analysisBatchSize) {
        const std::optional<UnanalysedGame> next = nextUnanalysed(database, below);
        if (!next) break;
        games.push_back(analyseInSteps(*next).finish());
        below = next->id;
    }
    return games;
}

}  // namespace minesweeper::store
