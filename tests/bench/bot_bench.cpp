// bot_bench [GAMES [FIRST_SEED]]: the bot's win rates and speed. With RELEASED_CLI set to the path of another build's
// minesweeper-cli, it also times that one's bot.

#include <fmt/format.h>

#include <cstdlib>
#include <string>

#include "bench/cpu_time.hpp"
#include "bench/report.hpp"
#include "dealing/bot.hpp"
#include "dealing/layout_solver.hpp"
#include "dealing/random_deal.hpp"
#include "solver/guess/guess.hpp"

using namespace minesweeper;

namespace {

/// A run with fewer games cannot tell the bot from the record, so it prints its rates without a verdict.
constexpr int gamesOfALongRun = 1'000'000;

DealRequest requestFor(Difficulty difficulty, FirstClick firstClick, std::uint64_t seed) {
    return {difficulty, Rules::Random, firstClick, botStart(difficulty.grid, firstClick), Seed{seed}};
}

/// Gives the lower end of the interval.
double printWinRate(const DealRequest& request, int games, double target, bool isJudged) {
    const bool isSafe = request.firstClick == FirstClick::Safe;
    printHeading(fmt::format("The bot: {} games of {} from {}", games, toText(request.difficulty),
                             isSafe ? "a safe corner" : "an opening"));
    BotScore score;
    const double milliseconds = cpuMillisecondsOnce([&] { score = playBotGames(request, games, 1); });
    const WinRate rate = winRateOf(score);
    const std::string measure = fmt::format("Win rate, with {} wins", score.wins);
    if (isJudged) {
        printAtLeast(measure, 100 * rate.measured, target, "%");
    } else {
        printFigure(measure, 100 * rate.measured, "%");
    }
    printFigure("Half the width of its 95% confidence interval", 50 * (rate.highest - rate.lowest), "%");
    printAtLeast("Games a second a core", 1000.0 * games / milliseconds, 200, "");
    return 100 * rate.lowest;
}

void timeGuesses() {
    Samples samples;
    LayoutCounter counter;
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        const DealRequest request = requestFor(expert, FirstClick::Safe, seed);
        LayoutSolver layoutSolver(dealRandom(request), request.start);
        while (true) {
            layoutSolver.follow(Grade::Counting, counter, standardBudget);
            if (layoutSolver.isSolved()) break;
            const Position position = layoutSolver.position();
            Cell guess;
            samples.push_back(cpuMillisecondsOnce([&] { guess = bestCell(position, analyse(position)).value(); }));
            const Spot spot = layoutSolver.knowledge().spotOf(guess);
            if (layoutSolver.isMine(spot)) break;
            layoutSolver.open(spot);
        }
    }
    printHeading(fmt::format("One guess on Expert, of {}", samples.size()));
    printFigure("Median", percentile(samples, 0.5), "ms");
    printAtMost("99.9th percentile", percentile(samples, 0.999), 50, "ms");
}

/// The two take turns, so that a change in the machine's load falls on both.
void compareSpeedWith(const std::string& otherCli) {
    constexpr int turns = 5;
    constexpr int games = 2000;
    double ours = 0;
    double theirs = 0;
    for (int seed = 0; seed < turns * games; seed += games) {
        ours += cpuMillisecondsOnce([&] { (void)playBotGames(requestFor(expert, FirstClick::Safe, seed), games, 1); });
        const Words command{
            otherCli, "autoplay", "--difficulty",        "expert", "--first-click",     "safe", "--threads",
            "1",      "--games",  std::to_string(games), "--seed", std::to_string(seed)};
        theirs += cpuMillisecondsOfChild([&] { return runToEnd(command); });
    }
    printHeading("Beside the released bot, on Expert");
    printFigure("Its games a second a core", 1000.0 * turns * games / theirs, "");
    printAtLeast("Our speed against it", theirs / ours, 1.0 / 3, "x");
}

}  // namespace

int main(int argc, char** argv) {
    const int games = argc > 1 ? std::atoi(argv[1]) : 20'000;
    const std::uint64_t seed = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1;
    if (games < 10) {
        fmt::print(stderr, "Usage: bot_bench [GAMES [FIRST_SEED]], with at least 10 games.\n");
        return 2;
    }
    const bool isLong = games >= gamesOfALongRun;
    const double lowest = printWinRate(requestFor(expert, FirstClick::Safe, seed), games, 41.25, isLong);
    if (isLong) printAtLeast("The interval's lower end, against the record", lowest, 41.13, "%");
    printWinRate(requestFor(expert, FirstClick::Opening, seed), games / 5, 54.3, isLong);
    printWinRate(requestFor(intermediate, FirstClick::Safe, seed), games / 2, 78.23, isLong);
    printWinRate(requestFor(beginner, FirstClick::Safe, seed), games, 91.70, isLong);
    timeGuesses();
    if (const char* const otherCli = std::getenv("RELEASED_CLI")) compareSpeedWith(otherCli);
}
