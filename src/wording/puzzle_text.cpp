#include "wording/puzzle_text.hpp"

#include <algorithm>

#include "coach/proof/cells.hpp"
#include "solver/steps/step_solver.hpp"
#include "wording/lists.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {

Message nameOf(const coach::ChosenPuzzle& puzzle) {
    if (puzzle.rung) return makeMessage("puzzle.name"_text, puzzle.rung->level, puzzle.rung->number);
    return puzzle.day ? "puzzle.daily"_text : "puzzle.kind"_text;
}

HintStep slipStep(const coach::Slip& slip, const Position& position, MarkStyle style) {
    HintStep step{"puzzle.slip_title"_text, "puzzle.slip"_text, {{slip.cell, HighlightKind::Mine}}};
    if (slip.mines.empty()) return step;
    const std::vector<Cell> nearestFirst = coach::nearestCells(slip.mines, slip.cell, slip.mines.size());
    step.text = followedBy(step.text, messageAboutCells("puzzle.arrangement"_text, nearestFirst, style));
    for (const Cell cell : slip.mines) addIfUnmarked(step, {cell, HighlightKind::SupposedMine});
    // A flag would read as one more mine of the arrangement.
    for (const Cell cell : position.grid()) {
        if (position.isFlagged(cell)) addIfUnmarked(step, {cell, HighlightKind::SupposedSafe});
    }
    return step;
}

Message standingOf(const coach::PuzzleRun& run) {
    if (run.isSpotless()) return run.game().isOver() ? "puzzle.clean"_text : "puzzle.clean_so_far"_text;
    const coach::PuzzleProgress& progress = run.progress();
    const Message counts = makeMessage("puzzle.counts"_text, progress.slips, progress.hints);
    return progress.attempt == 1
               ? counts
               : makeMessage("details.and"_text, makeMessage("puzzle.try"_text, progress.attempt), counts);
}

Message effortSentence(std::span<const int> widths) {
    const int widest = std::ranges::max(widths);
    const int hardSteps = solver::hardStepsIn(widths);
    if (hardSteps > 0) return makeMessage("puzzle.took_hard"_text, hardSteps, widest);
    return makeMessage("puzzle.took_pairs"_text, std::ranges::count(widths, 2));
}

}  // namespace minesweeper::wording
