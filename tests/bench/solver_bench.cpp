#include <fmt/format.h>

#include "bench/cpu_time.hpp"
#include "bench/report.hpp"
#include "bench/solver_samples.hpp"
#include "bench/yardstick.hpp"
#include "dealing/bot.hpp"
#include "dealing/deal.hpp"
#include "dealing/redeal.hpp"
#include "engine/bbbv.hpp"
#include "engine/notation/reader.hpp"
#include "support/process.hpp"

using namespace minesweeper;

namespace {

constexpr Difficulty denseExpert{{30, 16}, 170};
constexpr Difficulty bigBoard{{100, 100}, 2000};

double cpuMillisecondsOfCli(const Words& arguments) {
    return cpuMillisecondsOfChild([&] { return runCli(arguments); });
}

DealRequest noGuessRequest(Difficulty difficulty, std::uint64_t seed) {
    return {difficulty, Rules::NoGuess, FirstClick::Opening, difficulty.grid.centre(), Seed{seed}};
}

Samples ourDeals(Difficulty difficulty, int boards) {
    Samples samples;
    for (int seed = 0; seed < boards; ++seed) {
        samples.push_back(cpuMillisecondsOnce([&] { (void)deal(noGuessRequest(difficulty, seed)).value(); }));
    }
    return samples;
}

void benchDealing(double unit) {
    printHeading("No-guess dealing: mean CPU time a board");
    const Samples uniform = ourDeals(expert, 3000);
    printAtMostInT("Expert, uniform", meanOf(uniform), 0.2, unit);
    printFigure("Expert, 99th percentile", percentile(uniform, 0.99), "ms");
    for (const auto& [difficulty, boards] : {std::pair(denseExpert, 50), std::pair(bigBoard, 20)}) {
        const double ours = meanOf(ourDeals(difficulty, 20 * boards));
        const double tathams = meanOf(tathamsDeals(difficulty, boards));
        printFigure(toText(difficulty) + ", ours", ours, "ms");
        printFigure(toText(difficulty) + ", Tatham's", tathams, "ms");
        printAtLeast(toText(difficulty) + ", our speed against Tatham's", tathams / ours, 5, "x");
    }
}

double minesBesideAMine(const Layout& layout) {
    double pairs = 0;
    for (const Cell mine : layout.mines()) {
        for (const Cell near : layout.grid().neighboursOf(mine)) pairs += layout.isMine(near) ? 1 : 0;
    }
    return pairs / layout.mineCount();
}

void benchLikeness() {
    printHeading("No-guess boards against random ones: means of 1,000 boards");
    for (const Difficulty difficulty :
         {expert, Difficulty{{30, 16}, 130}, denseExpert, Difficulty{{9, 9}, 30}, bigBoard}) {
        for (const Rules rules : {Rules::Random, Rules::NoGuess}) {
            Samples bbbv;
            Samples clustering;
            for (int seed = 0; seed < 1000; ++seed) {
                DealRequest request = noGuessRequest(difficulty, seed);
                request.rules = rules;
                const Layout layout = deal(request).value();
                bbbv.push_back(metricsOf(layout).bbbv);
                clustering.push_back(minesBesideAMine(layout));
            }
            const char* const way = rules == Rules::Random           ? "random"
                                    : isDealtByRejection(difficulty) ? "uniform"
                                                                     : "repaired";
            printFigure(fmt::format("{}, {}: 3BV", toText(difficulty), way), meanOf(bbbv), "");
            printFigure(fmt::format("{}, {}: mines beside a mine", toText(difficulty), way), meanOf(clustering), "");
        }
    }
}

std::vector<Position> positionsIn(const std::filesystem::path& file) {
    std::vector<Position> positions;
    for (const Diagram& diagram : readDiagrams(contentsOf(file))) positions.push_back(toPosition(diagram));
    return positions;
}

void benchStream(const std::string& name, const std::vector<Position>& positions, double unit) {
    const double each = 1 / static_cast<double>(positions.size());
    const double direct = cpuMillisecondsOf([&] {
        for (const Position& position : positions) benchmark::DoNotOptimize(analyse(position));
    });
    printAtMostInT(name, direct * each, 0.01, unit);

    std::string text;
    for (const Position& position : positions) text.append(toText(position)).append("\n");
    const TemporaryFolder folder;
    const std::string file = folder.write("stream.txt", text);
    Samples runs(10);
    for (double& run : runs) run = cpuMillisecondsOfCli({"solve", "--json", file});
    printAtMostInT(name + ", through the CLI with JSON and its start-up", meanOf(runs) * each, 0.06, unit);
}

/// An answer that is not exact takes for ever.
double millisecondsToSolve(const Position& position) {
    bool exact = false;
    const double milliseconds = cpuMillisecondsOnce([&] { exact = analyse(position).exact; });
    return exact ? milliseconds : std::numeric_limits<double>::infinity();
}

void benchSharedPositions(double unit) {
    const std::filesystem::path folder = sharedFolder() / "positions";
    if (!std::filesystem::exists(folder)) return;
    printHeading("Exact odds: the shared positions");
    benchStream("expert-stream, mean", positionsIn(folder / "expert-stream.txt"), unit);
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(files);
    for (const std::filesystem::path& file : files) {
        const std::string name = file.stem().string();
        const bool isHard = name.find("-hard-") != std::string::npos || name.find("-big-100") != std::string::npos;
        if (isHard && file.extension() == ".txt")
            printAtMostInT(name, millisecondsToSolve(positionsIn(file).front()), 60, unit);
    }
}

void benchGeneratedPositions(double unit) {
    printHeading("Exact odds: generated positions");
    benchStream("Expert play, mean", expertStream(150), unit);
    for (const PositionKind& kind : hardKinds()) {
        Samples samples;
        for (std::uint64_t seed = 0; seed < 50; ++seed) samples.push_back(millisecondsToSolve(kind.make(Seed{seed})));
        printAtMostInT(kind.name + ", slowest of 50", percentile(samples, 1), 60, unit);
    }
}

void benchBound() {
    printHeading("Past the bound: solve --best --json on 1000x1000");
    const TemporaryFolder folder;
    for (const PositionKind& kind : overwhelmingKinds()) {
        const std::string file = folder.write("large.txt", toText(kind.make(Seed{1})));
        printAtMost(kind.name, cpuMillisecondsOfCli({"solve", "--best", "--json", file}), 1000, "ms");
    }
    printAtMost("Most memory", static_cast<double>(usageOfChildren().ru_maxrss) / 1024, 256, "MiB");
}

void benchFairRules() {
    printHeading("Fair rules");
    Samples samples;
    Random random(Seed{1});
    for (std::uint64_t seed = 0; samples.size() < 500; ++seed) {
        for (SampleGame game(expert, Seed{seed}); !game.game().isOver();) {
            const Move move{MoveKind::Reveal, game.advice()};
            Ruling ruling;
            const double milliseconds = cpuMillisecondsOnce([&] {
                ruling = ruleFairly(game.position(), *game.game().layout(), targetsOf(game.position(), move), random);
            });
            if (std::holds_alternative<Layout>(ruling)) samples.push_back(milliseconds);
            game.open(move.cell);
        }
    }
    printAtMost("A re-deal on Expert, 99th percentile", percentile(samples, 0.99), 10, "ms");
    const DealRequest request{{{30, 16}, 130}, Rules::Fair, FirstClick::Opening, {3, 3}, Seed{1}};
    printAtLeast("The bot's wins in 1,000 games on 30x16/130", playBotGames(request, 1000, 1).wins, 1000, "");
}

}  // namespace

int main() {
    if (!std::filesystem::exists(tathamsMines)) {
        fmt::print(stderr, "solver_bench needs {}, from the package sgt-puzzles.\n", tathamsMines);
        return 2;
    }
    printHeading("The yardstick");
    const double unit = meanOf(tathamsDeals(expert, 500));
    printFigure("T: the mean CPU time of an Expert board from Tatham's Mines", unit, "ms");
    benchDealing(unit);
    benchLikeness();
    benchSharedPositions(unit);
    benchGeneratedPositions(unit);
    benchBound();
    benchFairRules();
}
