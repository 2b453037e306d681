#include "coach/puzzles/puzzle_run.hpp"

#include <utility>

#include "dealing/redeal.hpp"

namespace minesweeper::coach {

PuzzleRun::PuzzleRun(ChosenPuzzle chosen, PuzzleProgress progress)
    : chosen_(std::move(chosen)), progress_(std::move(progress)), game_(gameOf(chosen_.puzzle)) {
    progress_.cells.resize(game_.grid().cellCount(), '?');
    for (const Cell cell : game_.grid()) {
        const char stored = progress_.cells[game_.grid().indexOf(cell)];
        if (stored == 'o' && !game_.layout()->isMine(cell)) {
            // Two merged halves can add up to the whole. The last move is then left to make, so that the solve counts.
            Game next = game_;
            next.play({MoveKind::Reveal, cell});
            if (!next.isOver() || progress_.solvedOn) game_ = std::move(next);
        }
        if (stored == 'F') game_.play({MoveKind::Mark, cell});
    }
    noteCells();
}

std::optional<Slip> PuzzleRun::play(Move move, std::chrono::sys_days today) {
    if (game_.isOver()) return std::nullopt;
    for (const Cell cell : targetsOf(game_.position(), move)) {
        std::optional<Slip> slip = slipAt(cell);
        if (!slip) continue;
        if (std::exchange(lastSlip_, cell) != cell) ++progress_.slips;  // A double click is one slip.
        return slip;
    }
    if (game_.play(move).opened > 0) lastSlip_.reset();
    noteCells();
    if (game_.isOver() && !progress_.solvedOn) {
        progress_.solvedOn = today;
        progress_.isClean = isSpotless();
    }
    return std::nullopt;
}

std::optional<Slip> PuzzleRun::slipAt(Cell cell) const {
    Random random(Seed{}, game_.grid().indexOf(cell));
    const dealing::Ruling ruling = dealing::layoutWithMineAt(game_.position(), cell, random);
    if (const auto* const layout = std::get_if<Layout>(&ruling)) return Slip{cell, layout->mines()};
    if (game_.layout()->isMine(cell)) return Slip{cell};
    return std::nullopt;
}

void PuzzleRun::restart() {
    if (hasOpenedAny() || progress_.slips + progress_.hints > 0) ++progress_.attempt;
    progress_.slips = 0;
    progress_.hints = 0;
    lastSlip_.reset();
    game_ = gameOf(chosen_.puzzle);
    noteCells();
}

void PuzzleRun::noteCells() {
    for (const Cell cell : game_.grid()) {
        char& stored = progress_.cells[game_.grid().indexOf(cell)];
        stored = game_.position().isFlagged(cell) ? 'F' : '?';
        if (!game_.position().isCovered(cell)) stored = 'o';
    }
}

}  // namespace minesweeper::coach
