#include "coach/proof/hint.hpp"

#include "coach/proof/cells.hpp"
#include "coach/proof/easiest_proof.hpp"

namespace minesweeper::coach {
namespace {

std::vector<Cell> flaggedAmong(std::vector<Cell> cells, const Position& position) {
    std::erase_if(cells, [&](Cell cell) { return !position.isFlagged(cell); });
    return cells;
}

std::vector<Cell> wrongFlagsFirst(const std::vector<Cell>& safe, const Position& position) {
    const std::vector<Cell> wrongFlags = flaggedAmong(safe, position);
    return wrongFlags.empty() ? safe : wrongFlags;
}

Hint safeHint(const Position& position, const solver::Analysis& analysis, Cell near) {
    const solver::Analysis withoutTotal = analysisWithoutTotal(position, analysis);
    const std::vector<Cell>& plainest = withoutTotal.safe.empty() ? analysis.safe : withoutTotal.safe;
    Hint hint{
        .proof = easiestProof({wrongFlagsFirst(plainest, position), CellContent::Safe, near}, position, withoutTotal),
        .wrongFlags = flaggedAmong(analysis.safe, position)};
    hint.kind = hint.proof ? HintKind::Safe : HintKind::TooComplex;
    hint.cell = hint.proof ? hint.proof->cell : nearestCells(wrongFlagsFirst(analysis.safe, position), near, 1).front();
    return hint;
}

Hint hintOnNextMove(const Position& position, const solver::Analysis& analysis, Cell near) {
    if (solver::guessIn(analysis) == solver::Guess::Needless) return safeHint(position, analysis, near);
    if (solver::guessIn(analysis) == solver::Guess::Unknown) return {.kind = HintKind::TooComplex};
    const std::optional<solver::BestGuess> best = solver::bestGuess(position, analysis);
    if (!best) return {.kind = HintKind::Finished};
    return {.kind = HintKind::Guess, .cell = best->cell, .odds = best->odds, .guess = best};
}

}  // namespace

Hint hintFor(const Position& position, Cell near) { return hintFor(position, solver::analyse(position), near); }

Hint hintFor(const Position& position, const solver::Analysis& analysis, Cell near) {
    const Cell cursor = position.grid().nearestTo(near);
    Hint hint = hintOnNextMove(position, analysis, cursor);
    const std::vector<Cell> pocket = solver::classifyGuess(position, analysis, cursor).pocket;
    if (!pocket.empty()) hint.atCursor = solver::bestGuessIn(pocket, position, analysis);
    return hint;
}

}  // namespace minesweeper::coach
