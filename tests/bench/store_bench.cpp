#include <fmt/format.h>

#include <cmath>
#include <fstream>

#include "bench/many_games.hpp"
#include "bench/report.hpp"
#include "store/import/import_game.hpp"
#include "store/repair/backups.hpp"
#include "store/repair/repair.hpp"
#include "store/tables/history.hpp"
#include "support/kills.hpp"
#include "support/player.hpp"
#include "support/simulated_player.hpp"

using namespace minesweeper;

namespace {

void measureManyGames() {
    const TemporaryFolder few;
    const TemporaryFolder many;
    (void)DataFolder(few.path()).openToWrite();
    storeManyGames(many.path());
    std::array<Samples, 2> starts;
    for (int run = 0; run < 400; ++run) {
        std::optional<ConsoleRun> game;
        starts[run % 2].push_back(
            millisecondsOf([&] { game.emplace((run % 2 == 0 ? few : many).path(), "expert").output(5000, "menu"); }));
    }
    printAtMost("Console start with 100,000 games against none, median",
                percentile(starts[1], 0.5) / percentile(starts[0], 0.5), 1.1, "x");

    Player player({.dataFolder = many.path()});
    player.press("6\x1B");
    Samples opening;
    for (int run = 0; run < 11; ++run) {
        player.choose("Progress");
        opening.push_back(millisecondsOf([&] {
            player.choose("History");
            benchmark::DoNotOptimize(player.view());
        }));
        player.choose("Play");
    }
    printAtMost("The history screen's view, median", percentile(opening, 0.5), 100, "ms");
    player.choose("Progress");
    player.choose("History");
    printAtMost("The same sorted by time", millisecondsOf([&] { player.send(sortOf(*player.view().page, "Time")); }),
                100, "ms");
}

void measureUpkeep() {
    const TemporaryFolder data;
    storeManyGames(data.path());
    const DataFolder folder(data.path());
    const double backup = millisecondsOf([&] { backUp(folder, std::chrono::sys_days()); });
    printFigure("The daily check and backup of 100,000 games", backup, "ms");

    std::fstream(folder.databaseFile(), std::ios::in | std::ios::out | std::ios::binary) << std::string(4096, 'x');
    std::shared_mutex readers;
    int games = 0;
    const double repair =
        millisecondsOf([&] { games = repairIfDamaged(folder, RepairCause::Corruption, readers).value().games; });
    printFigure("Their repair with that backup, the first page ruined", repair, "ms");
    printAtLeast("Games that came back", games, 100'001, "");
}

/// The pointer never rests, and reports a thousand times a second.
void measureStoredSize() {
    Player player(launchAt(expert));
    player.press("k");
    const Frame frame = player.view().board.frame;
    RoomPoint from = frame.cornerOf(expert.grid.centre());
    for (const Cell cell : expert.grid) {
        if (!player.game().position().isCovered(cell) || player.game().isOver()) continue;
        const RoomPoint to = frame.cornerOf(cell);
        for (int step = 1; step <= 300; ++step) {
            player.wait(1ms);
            player.send(
                PointerInput{MouseAction::Move,
                             {from.x + (to.x - from.x) * step / 300,
                              from.y + (to.y - from.y) * step / 300 + static_cast<int>(12 * std::sin(step / 20.0))}});
        }
        player.game().layout()->isMine(cell) ? player.rightClick(cell) : player.click(cell);
        from = to;
    }
    player.quit();
    Database database = DataFolder(player.dataFolder()).openToWrite();
    printAtMost(
        fmt::format("A stored Expert win of {} s with its path", *database.integer("SELECT time_ms / 1000 FROM games")),
        static_cast<double>(*database.integer("SELECT sum(length(bytes)) FROM logs")) / 1000, 30, "KB");
}

void measureKills() {
    const TemporaryFolder data;
    Random random(Seed{1});
    double oldest = 0;
    for (int round = 0; round < 200; ++round)
        oldest = std::max(oldest, killDuringPlay(data.path(), random).oldestLossMs);
    printAtMost("The oldest move lost in 200 kills; the file opened each time", oldest, 250, "ms");
}

}  // namespace

int main() {
    printHeading("The player's data");
    measureManyGames();
    measureUpkeep();
    measureStoredSize();
    measureKills();
}
