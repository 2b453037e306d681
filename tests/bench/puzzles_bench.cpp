// Widths, new puzzles, evil boards, and what a puzzle does for a move.
#include "bench/cpu_time.hpp"
#include "bench/report.hpp"
#include "coach/puzzles/narrowest_proof.hpp"
#include "coach/puzzles/puzzle_run.hpp"
#include "dealing/deal.hpp"
#include "solver/steps/step_solver.hpp"
#include "support/namespaces.hpp"
#include "support/puzzles.hpp"
#include "wording/puzzle_text.hpp"

namespace minesweeper {
namespace {

Samples timesOf(int count, const auto& work) {
    Samples samples;
    for (int each = 0; each < count; ++each) samples.push_back(cpuMillisecondsOnce([&] { work(each); }));
    return samples;
}

DealRequest expertRequest(int seed, std::optional<Grade> grade) {
    return {expert, Rules::NoGuess, FirstClick::Opening, expert.grid.centre(), Seed(seed), grade};
}

void benchWidths() {
    printHeading("Widths");
    for (const int level : {1, 7, 10}) {
        const Samples times = timesOf(puzzlesInALevel, [&](int each) {
            const Puzzle puzzle = ladderPuzzle({level, each + 1}).puzzle;
            (void)widthsOf(puzzle.layout, puzzle.open).value();
        });
        printAtMost("A puzzle of level " + std::to_string(level) + ", median", percentile(times, 0.5), 2, "ms");
    }
    std::vector<Layout> boards;
    while (boards.size() < 200) boards.push_back(deal(expertRequest(static_cast<int>(boards.size()), {})).value());
    const std::array start{expert.grid.centre()};
    printAtMost("A no-guess Expert board, median",
                percentile(timesOf(200, [&](int each) { (void)widthsOf(boards[each], start); }), 0.5), 20, "ms");
}

void benchMaking() {
    printHeading("New puzzles and evil boards");
    for (const auto& [level, count, target] : {std::tuple(7, 51, 200), std::tuple(10, 15, 2000)}) {
        const Samples times = timesOf(count, [asked = puzzleLevels.at(level - 1)](int seed) {
            (void)makePuzzle(asked, Seed(seed)).finish().value();
        });
        printAtMost("A puzzle of level " + std::to_string(level) + ", median", percentile(times, 0.5), target, "ms");
    }
    int failures = 0;
    const Samples evil = timesOf(200, [&](int seed) { failures += deal(expertRequest(seed, Grade::Evil)) ? 0 : 1; });
    printAtMost("An evil Expert board, median", percentile(evil, 0.5), 500, "ms");
    printAtMost("An evil Expert board, 99th percentile", percentile(evil, 0.99), 2000, "ms");
    printAtMost("Evil Expert boards not found, of 200", failures, 0, "");
}

void benchPlaying() {
    printHeading("The first move of each puzzle of level 10");
    Samples slips;
    Samples hints;
    for (int number = 1; number <= puzzlesInALevel; ++number) {
        PuzzleRun run(ladderPuzzle({10, number}), {});
        const Position& position = run.game().position();
        const Move guess{MoveKind::Reveal, luckyGuessIn(run.game())};
        slips.push_back(
            cpuMillisecondsOnce([&] { (void)slipStep(run.play(guess, {}).value(), position, MarkStyle::Pictures); }));
        hints.push_back(cpuMillisecondsOnce([&] { (void)narrowestProof(*run.game().layout(), position, {}); }));
    }
    printAtMost("A slip is explained, slowest", percentile(slips, 1), 16, "ms");
    printFigure("A hint, slowest", percentile(hints, 1), "ms");
}

}  // namespace
}  // namespace minesweeper

int main() {
    minesweeper::benchWidths();
    minesweeper::benchMaking();
    minesweeper::benchPlaying();
}
