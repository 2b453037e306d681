#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include "bench/long_games.hpp"
#include "bench/many_games.hpp"
#include "bench/report.hpp"
#include "engine/random.hpp"
#include "replay/formats/files.hpp"
#include "support/player.hpp"
#include "support/process.hpp"

namespace {

using namespace minesweeper;

/// The pointer goes to each move in a straight line, and is sampled a hundred times a second, as in other programs.
Recording withPointerPath(const Recording& game) {
    Recording moved{game.facts};
    Point pointer;
    for (LogEntry entry : game.log) {
        entry.time *= 3;
        if (const auto* const move = std::get_if<Move>(&entry.event)) {
            const Point to = centreOf(move->cell, game.facts.cellSize);
            for (int step = 1; step <= 30 && entry.time > 0ms; ++step) {
                const Point at{pointer.x + (to.x - pointer.x) * step / 30, pointer.y + (to.y - pointer.y) * step / 30};
                moved.log.push_back({std::max(moved.log.back().time, entry.time - (30 - step) * 10ms),
                                     PointerEvent{MouseAction::Move, at}});
            }
            pointer = to;
        }
        moved.log.push_back(entry);
    }
    return moved;
}

void measureImport() {
    const TemporaryFolder files;
    const TemporaryFolder data;
    std::size_t bytes = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Habits habits{.flags = seed % 2 == 0 ? 1.0 : 0.0, .isLucky = true};
        const std::string replay =
            toBytes(withPointerPath(SimulatedPlayer(expert, Seed{seed}, habits).playOut()), FileFormat::Evf);
        files.write(fmt::format("{}.evf", seed), replay);
        bytes += replay.size();
    }
    Finished run;
    const double time = millisecondsOf([&] {
        run = runCli({"import", files.path(), "--mine", "--data-dir", data.path()});
    });
    if (!run.output.ends_with("1000 games imported.\n")) throw std::runtime_error("The import failed: " + run.errors);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    printAtMost(fmt::format("Importing and analysing 1,000 Expert wins of {} KB", bytes / 1'000'000), time / 1000, 10,
                "s");
    printAtMost("Its peak memory", static_cast<double>(usage.ru_maxrss) / 1024, 100, "MiB");
}

double millisecondsToImport(const TemporaryFolder& files, int count) {
    const TemporaryFolder data;
    Finished run;
    const double time = millisecondsOf([&] {
        run = runCli({"import", files.path(), "--mine", "--data-dir", data.path()});
    });
    if (run.output.find(fmt::format("{} game", count)) == std::string::npos)
        throw std::runtime_error("The import failed: " + run.errors);
    return time;
}

void measureGrowth() {
    const auto timeOfWin = [](Difficulty difficulty) {
        const TemporaryFolder files;
        files.write("win.rawvf", toBytes(wholeGameByRows(difficulty), FileFormat::Rawvf));
        return millisecondsToImport(files, 1);
    };
    const double large = timeOfWin({{316, 316}, 20'000});
    printFigure("Importing and analysing one win on 316x316", large, "ms");
    printAtMost("On 1000x1000, against that", timeOfWin({{maxBoardSide, maxBoardSide}, 200'000}) / large, 15, "times");

    const auto timeOfOneDate = [](int count) {
        const TemporaryFolder files;
        for (int seed = 0; seed < count; ++seed) {
            Recording game =
                SimulatedPlayer(beginner, Seed{static_cast<std::uint64_t>(seed)}, {.isLucky = true}).playOut();
            game.facts.date = Date(std::chrono::days(20'000));
            files.write(fmt::format("{}.evf", seed), toBytes(game, FileFormat::Evf));
        }
        return millisecondsToImport(files, count);
    };
    const double thousand = timeOfOneDate(1000);
    printFigure("Importing 1,000 Beginner wins with one timestamp", thousand, "ms");
    printAtMost("10,000, against that", timeOfOneDate(10'000) / thousand, 15, "times");
}

void measureOpening() {
    const TemporaryFolder many;
    storeManyGames(many.path());
    Player player({.dataFolder = many.path()});
    player.press("6\x1B");
    Samples opening;
    for (int run = 0; run < 11; ++run) {
        opening.push_back(millisecondsOf([&] {
            player.choose("Progress");
            benchmark::DoNotOptimize(player.view());
        }));
        if (player.words().find("of 66668") == std::string::npos)
            throw std::runtime_error("Progress is not filled in.");
        player.choose("Play");
    }
    printAtMost("Progress with 100,000 games, 66,668 of them on its board, median", percentile(opening, 0.5), 100,
                "ms");
}

}  // namespace

int main() {
    printHeading("Progress");
    measureImport();
    measureGrowth();
    measureOpening();
}
