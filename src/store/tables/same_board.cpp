#include "store/tables/same_board.hpp"

#include "engine/bbbv.hpp"
#include "replay/formats/exported_game.hpp"
#include "solver/clicks/zini.hpp"
#include "store/sqlite/database.hpp"

namespace minesweeper::store {

std::vector<StoredGame> gamesOnLayout(Database& database, const Layout& layout) {
    const BoardMetrics metrics = metricsOf(layout);
    std::vector<replay::GameId> ids;
    for (Statement rows = database.query("SELECT id FROM games WHERE bbbv = ? AND openings = ? AND islands = ? AND "
                                         "zini = ? AND width = ? ORDER BY id",
                                         metrics.bbbv, metrics.openings, metrics.islands, solver::ziniOf(layout),
                                         layout.grid().width);
         rows.next();)
        ids.push_back(replay::GameId{rows.integer()});

    std::vector<StoredGame> games;
    for (const replay::GameId id : ids) {
        try {
            StoredGame game = loadGame(database, id);
            if (!replay::isChallenge(game.row.facts) && *replay::lastLayoutOf(game.recording()) == layout)
                games.push_back(std::move(game));
        } catch (const StoreError&) {
            throw;
        } catch (const UserError&) {
            // Its log is lost.
        }
    }
    return games;
}

}  // namespace minesweeper::store
