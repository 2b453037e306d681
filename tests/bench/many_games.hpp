#pragma once

#include "store/folder/data_folder.hpp"
#include "store/import/import_game.hpp"
#include "store/tables/checksums.hpp"
#include "support/simulated_player.hpp"

namespace minesweeper {

/// One real game, copied with other dates, times, sizes and results.
inline void storeManyGames(const std::filesystem::path& folder) {
    Database database = DataFolder(folder).openToWrite();
    importGame(database, SimulatedPlayer(expert, Seed{1}, flaggingPlayer).playOut(), Owner::Player);
    database.runScript(R"(
        WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i <= 100000)
        INSERT INTO games SELECT i, i, 1600000000000 + i * 1800000, iif(i % 3, 30, 16), 16, iif(i % 3, 99, 40), 'random', 'dealt', 0,
            iif(i % 5 < 2, 'won', 'lost'), 40000 + i * 7919 % 90000, bbbv_solved, bbbv, openings, islands, zini, left_clicks,
            right_clicks, double_clicks, effective_clicks, path, cell_size, '', NULL, NULL, '', '', NULL, 0, insight,
            0, 0, NULL, NULL, 0, NULL, 1600000000000 + i * 1800000, iif(i % 5 < 2, 2, 1), NULL, NULL, NULL, NULL, NULL
            FROM n, games;
        INSERT INTO logs SELECT id, 0, (SELECT bytes FROM logs), NULL FROM games WHERE id > 1;)");
    sealNewGames(database);
    sealNewLogs(database);
}

}  // namespace minesweeper
