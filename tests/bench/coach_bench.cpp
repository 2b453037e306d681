#include <fmt/format.h>

#include "bench/long_games.hpp"
#include "bench/report.hpp"
#include "coach/practice/drill.hpp"
#include "coach/proof/grading.hpp"
#include "coach/proof/hint.hpp"
#include "coach/review/insight.hpp"
#include "coach/review/reveal_patterns.hpp"
#include "dealing/deal.hpp"
#include "dealing/layout_solver.hpp"
#include "support/pocket_taker.hpp"
#include "support/simulated_player.hpp"

using namespace minesweeper;

namespace {

void timeExpertGames(std::string_view who, Habits habits) {
    Samples hints;
    Samples hardHints;
    Samples reviews;
    Samples reviewsWithPatterns;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Recording recording = SimulatedPlayer(expert, Seed{seed}, habits).playOut([&](const Position& position) {
            Hint hint;
            hints.push_back(millisecondsOf([&] { hint = hintFor(position, expert.grid.centre()); }));
            if (!hint.proof || hint.proof->steps.empty()) hardHints.push_back(hints.back());
        });
        Review review;
        reviews.push_back(millisecondsOf([&] { review = reviewOf(recording); }));
        reviewsWithPatterns.push_back(
            reviews.back() + millisecondsOf([&] { benchmark::DoNotOptimize(patternsOfReveals(recording, review)); }));
    }
    printHeading(fmt::format("The coach on Expert, 99th percentile: {} games by {}", reviews.size(), who));
    printAtMost(fmt::format("A hint, of {}", hints.size()), percentile(hints, 0.99), 10, "ms");
    printFigure(fmt::format("A hint with no short proof, of {}", hardHints.size()), percentile(hardHints, 0.99), "ms");
    printAtMost("A whole game's review", percentile(reviews, 0.99), 20, "ms");
    printAtMost("The same with the pattern of each reveal", percentile(reviewsWithPatterns, 0.99), 20, "ms");
}

/// Asks about every covered cell of every tenth position. Each time includes the analysis of the position.
void timeEachCell() {
    Samples pockets;
    Samples proofs;
    Samples doubts;
    int turn = 0;
    const auto askAboutAll = [&](const Position& position) {
        if (++turn % 10 != 0) return;
        const Analysis analysis = analyse(position);
        for (const Cell cell : position.grid()) {
            if (!position.isCovered(cell) || (analysis.isUndecided(cell) && isUntouched(position, cell))) continue;
            Samples& explanations = analysis.isUndecided(cell) ? doubts : proofs;
            explanations.push_back(millisecondsOf([&] { benchmark::DoNotOptimize(explainCell(position, cell)); }));
            if (!analysis.isUndecided(cell)) continue;
            pockets.push_back(
                millisecondsOf([&] { benchmark::DoNotOptimize(pocketAt(position, analyse(position), cell)); }));
        }
    };
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SimulatedPlayer(expert, Seed{seed}, seed % 2 == 0 ? erringPlayer : Habits{.isLucky = true})
            .playOut(askAboutAll);
    }
    printHeading("Any cell on Expert but the undecided untouched ones, 99th percentile");
    printAtMost(fmt::format("The pocket test, of {}", pockets.size()), percentile(pockets, 0.99), 1, "ms");
    printAtMost(fmt::format("A proof, of {}", proofs.size()), percentile(proofs, 0.99), 10, "ms");
    printAtMost(fmt::format("Why it cannot be known, of {}", doubts.size()), percentile(doubts, 0.99), 10, "ms");
}

void timeGradedBoards() {
    constexpr int seeds = 200;
    printHeading(fmt::format("Graded boards, {} of each grade on each of the six difficulties", seeds));
    int dealt = 0;
    Samples gradings;
    for (const Named<Grade>& grade : gradeNames) {
        double slowest = 0;
        for (const Named<Difficulty>& preset : presets) {
            Samples deals;
            for (std::uint64_t seed = 0; seed < seeds; ++seed) {
                const Cell start = preset.value.grid.centre();
                const DealRequest request{preset.value, Rules::NoGuess, FirstClick::Opening,
                                          start,        Seed{seed},     grade.value};
                std::optional<Layout> layout;
                deals.push_back(millisecondsOf([&] { layout = deal(request); }));
                if (!layout || gradeOf(*layout, start) != grade.value) continue;
                ++dealt;
                if (preset.value != expert) continue;
                gradings.push_back(millisecondsOf([&] { benchmark::DoNotOptimize(gradingOf(*layout, start)); }));
            }
            slowest = std::max(slowest, std::ranges::max(deals));
            if (preset.value != expert) continue;
            printAtMost(fmt::format("{} on Expert, 99th percentile", grade.name), percentile(deals, 0.99), 250, "ms");
        }
        printFigure(fmt::format("{}, the slowest on any", grade.name), slowest, "ms");
    }
    printAtLeast("Dealt with the right grade", dealt, seeds * gradeNames.size() * presets.size(), "boards");
    printFigure("The hardest step on Expert, 99th percentile", percentile(gradings, 0.99), "ms");
}

void playFairGames() {
    constexpr int games = 1000;
    int wins = 0;
    int pockets = 0;
    int spared = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const PocketGame game = playTakingEveryPocket(expert, Seed{seed});
        if (game.isWon) ++wins;
        pockets += game.pocketsBesideSafeCells;
        spared += game.sparedBesideSafeCells;
    }
    printHeading("Fair Expert games by a player who takes every pocket at once");
    printAtLeast("Won", wins, games, "games");
    printFigure("Guesses in a pocket while a cell was safe", pockets, "guesses");
    printFigure("Those of them that had to be spared", spared, "guesses");
}

/// The largest board, with the safe cells open that `isOpened` picks.
double hugeHintMilliseconds(int mines, const std::function<bool(Cell)>& isOpened) {
    const Difficulty difficulty{{maxBoardSide, maxBoardSide}, mines};
    const Layout layout = dealRandom({.difficulty = difficulty});
    Position position(difficulty);
    for (const Cell cell : difficulty.grid) {
        if (!layout.isMine(cell) && isOpened(cell)) position.set(cell, openTile(layout.numberAt(cell)));
    }
    return millisecondsOf([&] { benchmark::DoNotOptimize(hintFor(position, {})); });
}

void timeHugeBoards() {
    printHeading("A hint on 1000x1000");
    Random random(Seed{1});
    const auto row = [](std::string_view what, double milliseconds) { printAtMost(what, milliseconds, 1000, "ms"); };
    row("Half cleared", hugeHintMilliseconds(200'000, [](Cell cell) { return cell.row < 500; }));
    row("All but a corner cleared",
        hugeHintMilliseconds(200'000, [](Cell cell) { return cell.row + cell.column > 9; }));
    row("A lattice of numbers",
        hugeHintMilliseconds(400'000, [](Cell cell) { return cell.row % 2 == 1 && cell.column % 2 == 1; }));
    for (const double share : {0.1, 0.5}) {
        row(fmt::format("{:.0f}% opened at random", 100 * share),
            hugeHintMilliseconds(300'000, [&](Cell) { return random.fraction() < share; }));
    }
}

/// The player opens every cell that one number or two prove safe, from the middle of the largest board outward.
void timeHugeReview() {
    const DealRequest request{.difficulty = {{maxBoardSide, maxBoardSide}, 120'000}, .start = {500, 500}};
    const auto layout = std::make_shared<const Layout>(dealRandom(request));
    Recording recording{{request.difficulty}, {{{}, Deal{layout}}, {{}, Move{MoveKind::Reveal, request.start}}}};
    LayoutSolver layoutSolver(*layout, request.start);
    layoutSolver.followPatterns();
    for (const Spot spot : layoutSolver.knowledge().provedSafe()) {
        recording.log.push_back({{}, Move{MoveKind::Reveal, layoutSolver.knowledge().cellAt(spot)}});
    }
    Review review;
    const double milliseconds = millisecondsOf([&] { review = reviewOf(recording); });
    printHeading("A review on 1000x1000");
    printFigure(fmt::format("{} safe reveals", review.reveals.size()), milliseconds, "ms");
}

void timeLongReviews() {
    printHeading("Reviews with many guesses on large boards; then the pattern of each reveal");
    const auto rows = [](std::string_view what, const Recording& recording) {
        Review review;
        printFigure(what, millisecondsOf([&] { review = reviewOf(recording); }), "ms");
        printFigure(fmt::format("The patterns of its {} reveals", review.reveals.size()),
                    millisecondsOf([&] { benchmark::DoNotOptimize(patternsOfReveals(recording, review)); }), "ms");
    };
    constexpr Difficulty large{{316, 316}, 20'000};
    rows("3,000 clicks anywhere on 1000x1000/200000", scatteredClicks({{maxBoardSide, maxBoardSide}, 200'000}, 3000));
    rows("All of 316x316/20000, row by row", wholeGameByRows(large));
    rows("All of 316x316/20000, guessing only when stuck", wholeGameByProofs(large));
}

/// What `import --mine` and Progress work out for each game.
void timeInsights() {
    printHeading("The time spent on each pattern in a whole win, on 316x316 and on ten times the cells");
    const auto rows = [](std::string_view how, Recording (*play)(Difficulty)) {
        const auto timeOn = [&](Difficulty difficulty) {
            const Recording recording = play(difficulty);
            return millisecondsOf([&] { benchmark::DoNotOptimize(insightOf(recording)); });
        };
        const double large = timeOn({{316, 316}, 20'000});
        const double largest = timeOn({{maxBoardSide, maxBoardSide}, 200'000});
        printFigure(fmt::format("{}, 316x316", how), large, "ms");
        printAtMost(fmt::format("{}, 1000x1000 against that", how), largest / large, 15, "times");
    };
    rows("Row by row", wholeGameByRows);
    rows("By proofs", wholeGameByProofs);
}

void timeDrills() {
    printHeading("Generating a drill, the slowest of 50");
    for (const Named<Pattern>& pattern : patternNames) {
        Samples drills;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            drills.push_back(
                millisecondsOf([&] { benchmark::DoNotOptimize(generatedDrill(pattern.value, Seed{seed})); }));
        }
        printFigure(pattern.name, std::ranges::max(drills), "ms");
    }
}

}  // namespace

int main() {
    timeExpertGames("the bot", {});
    timeExpertGames("the bot, with flags", flaggingPlayer);
    timeExpertGames("an erring player", erringPlayer);
    timeEachCell();
    timeGradedBoards();
    playFairGames();
    timeHugeBoards();
    timeHugeReview();
    timeLongReviews();
    timeInsights();
    timeDrills();
}
