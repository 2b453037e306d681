#include "coach/hint.hpp"

#include "coach/cells.hpp"
#include "coach/chain_proof.hpp"
#include "coach/wide_proof.hpp"
#include "solver/guess.hpp"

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

std::optional<Proof> easiestProof(const Position& position, const Analysis& analysis, const Analysis& uncounted,
                                  Cell near) {
    const Evidence evidence(position, flaggedAmong(uncounted.mines, position));
    if (uncounted.safe.empty()) {
        return proofByCount(wrongFlagsFirst(analysis.safe, position), near, evidence, uncounted.mines);
    }

    Prover prover(evidence);
    const std::vector<Cell> wanted = wrongFlagsFirst(uncounted.safe, position);
    const std::optional<Proof> chain = proofByChain(wanted, near, evidence, prover);
    return chain ? chain : proofByArrangements(wanted, near, evidence, prover);
}

Hint safeHint(const Position& position, const Analysis& analysis, Cell near) {
    Hint hint{.wrongFlags = flaggedAmong(analysis.safe, position)};
    // Past its bound the solver never comes to the total, so a second analysis would only repeat the first.
    hint.proof = analysis.exact ? easiestProof(position, analysis, analyse(position, MineTotal::Ignored), near)
                                : easiestProof(position, analysis, analysis, near);
    hint.kind = hint.proof ? HintKind::Safe : HintKind::TooComplex;
    hint.cell = hint.proof ? hint.proof->cell : nearestCells(wrongFlagsFirst(analysis.safe, position), near, 1).front();
    return hint;
}

}  // namespace

Hint hintFor(const Position& position, Cell near) { return hintFor(position, analyse(position), near); }

Hint hintFor(const Position& position, const Analysis& analysis, Cell near) {
    if (guessIn(analysis) == Guess::Needless) return safeHint(position, analysis, position.grid().nearestTo(near));
    if (guessIn(analysis) == Guess::Unknown) return {.kind = HintKind::TooComplex};
    const std::optional<Cell> best = bestCell(position, analysis);
    if (!best) return {.kind = HintKind::Finished};
    return {.kind = HintKind::Guess, .cell = best, .odds = analysis.odds[*best]};
}

}  // namespace minesweeper
