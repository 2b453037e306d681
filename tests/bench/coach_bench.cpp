#include <fmt/format.h>

#include "bench/report.hpp"
#include "coach/hint.hpp"
#include "coach/practice.hpp"
#include "dealing/clearing.hpp"
#include "support/simulated_player.hpp"

using namespace minesweeper;

namespace {

void timeExpertGames(std::string_view who, Habits habits) {
    Samples hints;
    Samples hardHints;
    Samples reviews;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Recording recording = SimulatedPlayer(expert, Seed{seed}, habits).playOut([&](const Position& position) {
            Hint hint;
            hints.push_back(millisecondsOf([&] { hint = hintFor(position, expert.grid.centre()); }));
            if (!hint.proof || hint.proof->steps.empty()) hardHints.push_back(hints.back());
        });
        reviews.push_back(millisecondsOf([&] { benchmark::DoNotOptimize(reviewOf(recording)); }));
    }
    printHeading(fmt::format("The coach on Expert, 99th percentile: {} games by {}", reviews.size(), who));
    printAtMost(fmt::format("A hint, of {}", hints.size()), percentile(hints, 0.99), 10, "ms");
    printFigure(fmt::format("A hint with no short proof, of {}", hardHints.size()), percentile(hardHints, 0.99), "ms");
    printAtMost("A whole game's review", percentile(reviews, 0.99), 100, "ms");
}

/// The largest board, with the safe cells open that `isOpened` picks.
double hugeHintMilliseconds(int mines, const std::function<bool(Cell)>& isOpened) {
    const Difficulty difficulty{{longestSide, longestSide}, mines};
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
    const DealRequest request{.difficulty = {{longestSide, longestSide}, 120'000}, .start = {500, 500}};
    const auto layout = std::make_shared<const Layout>(dealRandom(request));
    Recording recording{{request.difficulty}, {{{}, Deal{layout}}, {{}, Move{MoveKind::Reveal, request.start}}}};
    Clearing clearing(*layout, request.start);
    clearing.followPatterns();
    for (const Spot spot : clearing.knowledge().provedSafe()) {
        recording.log.push_back({{}, Move{MoveKind::Reveal, clearing.knowledge().cellAt(spot)}});
    }
    Review review;
    const double milliseconds = millisecondsOf([&] { review = reviewOf(recording); });
    printHeading("A review on 1000x1000");
    printFigure(fmt::format("{} safe reveals", review.reveals.size()), milliseconds, "ms");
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
    timeHugeBoards();
    timeHugeReview();
    timeDrills();
}
