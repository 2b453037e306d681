// The fewest clicks, beside a plain sweep and Tatham's Mines.
#include "bench/cpu_time.hpp"
#include "bench/yardstick.hpp"
#include "coach/review/lost_clicks.hpp"
#include "solver/clicks/chord_graph.hpp"
#include "solver/clicks/zini.hpp"
#include "support/namespaces.hpp"
#include "support/wandering_win.hpp"

using namespace minesweeper;

namespace {

Game randomGame(Difficulty difficulty, int seed) {
    return gameOf({dealRandom({.difficulty = difficulty, .start = difficulty.grid.centre(), .seed = Seed(seed)}), {}});
}

/// The same states, but column by column, and with each compared to all others.
void sweepPlainly(const Game& game) {
    const ChordGraph graph = chordGraphOf(*game.layout(), game.position());
    std::vector<int> order(graph.chords.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int chord) { return graph.chords[chord].cell.column; });
    std::vector<SweepStage> stages = planChordSweep(graph, order).value();
    for (SweepStage& stage : stages) stage.nearItems = stage.nearPorts = ~LineBits{0};
    (void)sweepChords(std::move(stages), {}).finish();
}

Samples timesOnBoards(Difficulty difficulty) {
    Samples times;
    int unproved = 0;
    double saved = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        const Game game = randomGame(difficulty, seed);
        Clearing clearing;
        times.push_back(cpuMillisecondsOnce([&] { clearing = fewestClicks(game, {}).finish(); }));
        unproved += clearing.isExact() ? 0 : 1;
        saved += ziniOf(*game.layout()) - clearing.clicks();
    }
    printAtMost("Not proved", unproved, 0, "");
    printFigure("Clicks below ZiNi, mean", saved / 1000, "");
    return times;
}

double peakMiB(const rusage& usage) { return static_cast<double>(usage.ru_maxrss) / 1024; }

}  // namespace

int main() {
    printHeading("The yardstick");
    const double unit = meanOf(tathamsDeals(expert, 500));
    printFigure("T: the mean CPU time of an Expert board from Tatham's Mines", unit, "ms");

    printHeading("The fewest clicks of 1,000 random Expert boards");
    const Samples times = timesOnBoards(expert);
    printAtMostInT("Mean", meanOf(times), 5, unit);
    printAtMostInT("99th percentile", percentile(times, 0.99), 50, unit);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    printAtMost("Peak memory", peakMiB(usage), 64, "MiB");
    Samples plain;
    for (int seed = 0; seed < 20; ++seed)
        plain.push_back(cpuMillisecondsOnce([&] { sweepPlainly(randomGame(expert, seed)); }));
    printFigure("Mean of the first 20", meanOf({times.begin(), times.begin() + 20}), "ms");
    printFigure("The same by a plain sweep", meanOf(plain), "ms");

    printHeading("The same of Intermediate");
    printAtMostInT("Mean", meanOf(timesOnBoards(intermediate)), 0.5, unit);

    printHeading("Every click of 20 Expert wins");
    Samples reviews;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Recording win = wanderingWin(expert, seed);
        reviews.push_back(cpuMillisecondsOnce([&] { (void)reviewClicks(win).finish(); }));
    }
    printAtMostInT("Mean", meanOf(reviews), 500, unit);
    printFigure("Slowest", percentile(reviews, 1), "ms");

    printHeading("minesweeper-cli fewest on 1000x1000/200000");
    const std::string board = runCli({"generate", "--difficulty", "1000x1000/200000", "--seed", "1"}).output;
    printAtMost("Time", cpuMillisecondsOfChild([&] { return runCli({"fewest", "-", "--json"}, board); }), 5000, "ms");
    printAtMost("Peak memory", peakMiB(usageOfChildren()), 256, "MiB");
}
