#include "store/import/import_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "platform/system.hpp"
#include "replay/playthrough.hpp"
#include "solver/clicks/zini.hpp"
#include "store/sqlite/checksum.hpp"
#include "store/sqlite/database.hpp"
#include "store/tables/checksums.hpp"
#include "store/tables/counting.hpp"
#include "store/tables/history.hpp"
#include "store/tables/insights.hpp"
#include "store/tables/log_codec.hpp"

namespace minesweeper::store {
namespace {

using namespace std::chrono_literals;

// Some formats round times to hundredths, and dates to seconds.
constexpr replay::GameTime timeRounding = 10ms;
constexpr replay::Date::duration dateRounding = 1s;

/// What every format keeps of a game: the mines, and where and when cells were opened.
struct GameFingerprint {
    struct Opening {
        replay::GameTime time;
        Cell cell;
    };
    std::shared_ptr<const Layout> layout;
    std::vector<Opening> openings;
    std::optional<replay::Date> date;
};

GameFingerprint fingerprintOf(const replay::Recording& recording) {
    replay::Playthrough played(recording.facts);
    std::vector<std::optional<GameFingerprint::Opening>> undoable;  // Empty for a mark.
    for (const replay::LogEntry& entry : recording.log) {
        if (entry.event == replay::LogEvent(replay::LogMarker::Undo) && played.game().canUndo()) undoable.pop_back();
        const MoveEffect effect = played.apply(entry);
        if (effect.isWasted()) continue;
        undoable.emplace_back();
        if (!effect.marked) undoable.back() = GameFingerprint::Opening{entry.time, std::get<Move>(entry.event).cell};
    }
    GameFingerprint fingerprint{.layout = played.game().layout(), .date = recording.facts.date};
    for (const std::optional<GameFingerprint::Opening>& opening : undoable) {
        if (opening) fingerprint.openings.push_back(*opening);
    }
    // If the first reveal was undone, an export's clock starts at a later one.
    const replay::GameTime start =
        fingerprint.openings.empty() ? replay::GameTime() : fingerprint.openings.front().time;
    for (GameFingerprint::Opening& opening : fingerprint.openings) opening.time -= start;
    return fingerprint;
}

bool isSameGame(const GameFingerprint& one, const GameFingerprint& other) {
    const auto isSameOpening = [](const GameFingerprint::Opening& a, const GameFingerprint::Opening& b) {
        return a.cell == b.cell && std::chrono::abs(a.time - b.time) <= timeRounding;
    };
    if (*one.layout != *other.layout || !std::ranges::equal(one.openings, other.openings, isSameOpening)) return false;
    if (one.openings.size() > 1) return true;
    // Every first click is at time 0, so only the date tells two games of one click apart.
    if (!one.date || !other.date) return one.date == other.date;
    return std::chrono::abs(*one.date - *other.date) <= dateRounding;
}

/// Lists the stored games that may be the same as this one.
/// A stored summary is from a game's first ending, and an export from its last. After an undo the two can differ in
/// time and, under fair rules, in their mines; the date still finds such a game. Formats also differ in the time of a
/// game with no ending.
std::vector<replay::GameId> gamesResembling(Database& database, const replay::GameFacts& facts,
                                            const replay::Summary& summary, int zini) {
    const replay::Date date = facts.date.value_or(replay::Date());
    constexpr std::string_view hasSize = "width = ?1 AND height = ?2 AND mines = ?3";
    constexpr std::string_view hasDate = "date BETWEEN ?9 - ?10 AND ?9 + ?10";
    // Imports are never found by their date alone, since a whole archive may have the same one.
    Statement rows =
        database.query(fmt::format("SELECT id FROM games WHERE bbbv = ?4 AND openings = ?5 AND islands = ?6"
                                   " AND (assisted OR abs(time_ms - ?7) <= ?8 OR result = 'abandoned') AND {0}"
                                   " AND (assisted OR abs(time_ms - ?7) <= ?8 OR {1})"
                                   " AND (assisted OR zini = ?11)"
                                   " UNION SELECT id FROM games WHERE {2} AND {1} AND {0}",
                                   hasSize, hasDate, isPlayedHereSql),
                       facts.difficulty.grid.width, facts.difficulty.grid.height, facts.difficulty.mines,
                       summary.metrics.bbbv, summary.metrics.openings, summary.metrics.islands, summary.time.count(),
                       timeRounding.count(), date.time_since_epoch().count(), dateRounding.count(), zini);
    std::vector<replay::GameId> ids;
    while (rows.next()) ids.push_back(replay::GameId{rows.integer()});
    return ids;
}

std::optional<replay::GameId> findSameGame(Database& database, const PreparedImport& game) {
    const std::vector<replay::GameId> candidates =
        gamesResembling(database, game.row.facts, game.row.summary.value(), solver::ziniOf(*game.layout));
    if (candidates.empty()) return std::nullopt;
    const GameFingerprint fingerprint = fingerprintOf(game.recording);
    for (const replay::GameId id : candidates) {
        try {
            if (isSameGame(fingerprintOf(loadGame(database, id).recording()), fingerprint)) return id;
        } catch (const StoreError&) {
            throw;
        } catch (const UserError&) {
            // A game whose log is lost cannot be compared.
        }
    }
    return std::nullopt;
}

std::optional<replay::GameId> findStored(Database& database, const PreparedImport& game) {
    // A game that lost its log to damage is not found, and so gets its log back.
    const std::optional<replay::GameId> sameFile = idOf(database, game.row.key);
    if (sameFile && !logPiecesOf(database, *sameFile).empty()) return sameFile;
    return findSameGame(database, game);
}

}  // namespace

PreparedImport prepareImport(replay::Recording recording, Owner owner, const std::stop_token& stop) {
    const replay::Playthrough played(recording);
    PreparedImport game{.log = encodeLog(recording.log), .layout = played.game().layout()};
    game.row = {.key = replay::gameKeyFrom(fnv1a(toText(recording.facts.difficulty) + game.log)),
                .facts = recording.facts,
                .origin = owner == Owner::Player ? replay::Origin::OwnImport : replay::Origin::Imported,
                .assisted = played.isAssisted(),
                .summary = played.summary()};
    // Without threads that would hold up the page, so it is left to the analysis for Progress, which goes in steps.
    if (owner == Owner::Player && platform::canStartThreads()) game.insight = coach::insightOf(recording, stop);
    game.recording = std::move(recording);
    return game;
}

bool hasCopyFromReplay(Database& database, replay::GameId id) {
    const replay::GameRow row = gameRows(database, std::array{id}).front().value();
    if (!row.summary || row.movedAt || logPiecesOf(database, id).empty()) return false;
    return std::ranges::any_of(
        gamesResembling(database, row.facts, *row.summary, row.zini), [&](replay::GameId otherId) {
            if (otherId == id || logPiecesOf(database, otherId).empty()) return false;
            const StoredGame other = loadGame(database, otherId);
            return (row.isImported() || other.row.isImported()) &&
                   isSameGame(fingerprintOf(other.recording()), fingerprintOf(loadGame(database, id).recording()));
        });
}

ImportedGame importGame(Database& database, const PreparedImport& game) {
    const std::optional<replay::GameId> stored = findStored(database, game);
    const bool isNew = !stored && !idOf(database, game.row.key);
    const replay::GameId id = stored ? *stored : saveGame(database, game.row, game.log, *game.layout);
    const bool isMadeOwn = game.row.origin == replay::Origin::OwnImport && takeAsOwn(database, id);
    if (game.insight) saveInsight(database, {game.row.key, game.insight});
    return {id, isNew, isMadeOwn};
}

}  // namespace minesweeper::store
