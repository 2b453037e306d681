#include "bench/report.hpp"
#include "bench/usage.hpp"
#include "support/console_run.hpp"

using namespace minesweeper;

int main() {
    printHeading("The console game, Expert");
    const TemporaryFolder data;
    Samples starts;
    for (int run = 0; run < 31; ++run) {
        std::unique_ptr<ConsoleRun> game;
        starts.push_back(millisecondsOf(
            [&] { (game = std::make_unique<ConsoleRun>(data.path(), "expert"))->output(5000, "menu"); }));
    }
    printAtMost("Start to the whole first screen, median", percentile(starts, 0.5), 20, "ms");

    const ConsoleRun game(data.path(), "expert");
    const auto answerTo = [&](char key) { return game.type({&key, 1}) ? game.output(30) : ""; };
    game.output(200);
    std::string steps = answerTo('k');
    std::size_t longestStep = 0;
    for (const char key : std::string_view("wwwwaaaassssssssddddddddwwww")) {
        const std::string step = answerTo(key);
        longestStep = std::max(longestStep, step.size());
        steps += step;
    }
    printAtMost("A cursor step, the longest of 28", static_cast<double>(longestStep), 199, "bytes");
    printAtMost("Times that the screen was cleared meanwhile", steps.find("[2J") == std::string::npos ? 0 : 1, 0, "");

    sleep(2);
    const double before = wakeUps(game.id());
    sleep(20);
    printAtMost("Wake-ups of all threads, idle with the clock running", (wakeUps(game.id()) - before) / 20, 2,
                "a second");
    // Those 20 seconds took in the day's backup, which waits for the disk a dozen times.
    const double afterBackup = wakeUps(game.id());
    sleep(10);
    printFigure("The same once the day's backup is made", (wakeUps(game.id()) - afterBackup) / 10, "a second");
    printAtMost("Peak memory", peakMemoryMiB(game.id()), 12, "MiB");
}
