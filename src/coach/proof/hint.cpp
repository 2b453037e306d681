#include "coach/proof/hint.hpp"

#include "coach/proof/cells.hpp"
#include "coach/proof/easiest_proof.hpp"

namespace minesweeper {
namespace {

std::vector<Cell> flaggedAmong(std::vector<Cell> cells, const Position& position) {
    std::erase_if(cells, [&](Cell cell) { return !position.isFlagged(cell); });
    return cells;
}

std::vector<Cell> wrongFlagsFirst(const std::vector<Cell>& safe, const Position& position) {
    const std::vector<Cell> wrongFlags = flaggedAmong(safe, position);
    return wrongFlags.empty() ? safe : wrongFlags;
}

Hint safeHint(const Position& position, const Analysis& analysis, Cell near) {
    const Analysis withoutTotal = analysisWithoutTotal(position, analysis);
    const std::vector<Cell>& plainest = withoutTotal.safe.empty() ? analysis.safe : withoutTotal.safe;
    Hint hint{
        .proof = easiestProof({wrongFlagsFirst(plainest, position), CellContent::Safe, near}, position, withoutTotal),
        .wrongFlags = flaggedAmong(analysis.safe, position)};
    hint.kind = hint.proof ? HintKind::Safe : HintKind::TooComplex;
    hint.cell = hint.proof ? hint.proof->cell : nearestCells(wrongFlagsFirst(analysis.safe, position), near, 1).front();
    return hint;
}

Hint hintOnNextMove(const Position& position, const Analysis& analysis, Cell near) {
    if (guessIn(analysis) == Guess::Needless) return safeHint(position, analysis, near);
    if (guessIn(analysis) == Guess::Unknown) return {.kind = HintKind::TooComplex};
    const std::optional<BestGuess> best = bestGuess(position, analysis);
    if (!best) return {.kind = HintKind::Finished};
    return {.kind = HintKind::Guess, .cell = best->cell, .odds = best->odds, .guess = best};
}

}  // namespace

Hint hintFor(const Position& position, Cell near) { return hintFor(position, analyse(position), near); }

Hint hintFor(const Position& position, const Analysis& analysis, Cell near) {
    const Cell cursor = position.grid().nearestTo(near);
    Hint hint = hintOnNextMove(position, analysis, cursor);
    const std::vector<Cell> pocket = classifyGuess(position, analysis, cursor).pocket;
    if (!pocket.empty()) hint.atCursor = bestGuessIn(pocket, position, analysis);
    return hint;
}

}  // namespace minesweeper
