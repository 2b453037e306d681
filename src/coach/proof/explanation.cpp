#include "coach/proof/explanation.hpp"

#include "coach/proof/cells.hpp"
#include "coach/proof/easiest_proof.hpp"
#include "solver/guess/guess.hpp"
#include "solver/odds/untouched.hpp"

namespace minesweeper::coach {

Explanation explainCell(const Position& position, Cell cell) {
    return explainCell(position, solver::analyse(position), cell);
}

Explanation explainCell(const Position& position, const solver::Analysis& analysis, Cell cell) {
    if (!position.isCovered(cell)) throwUserError("explain.cell_is_open"_text, cell.column, cell.row);
    Explanation explanation{.cell = cell, .odds = analysis.odds[cell]};
    if (!analysis.isUndecided(cell)) {
        const bool isMine = explanation.odds == 1;
        explanation.finding = isMine ? Finding::Mine : Finding::Safe;
        const ProofGoal goal{{cell}, isMine ? CellContent::Mine : CellContent::Safe, cell};
        explanation.proof = easiestProof(goal, position, analysisWithoutTotal(position, analysis));
    } else if (analysis.exact) {
        explanation.finding = Finding::Undecided;
        explanation.pocket = solver::classifyGuess(position, analysis, cell).pocket;
        if (!solver::isUntouched(position, cell)) explanation.ambiguity = ambiguityAt(position, analysis, cell);
    }
    return explanation;
}

std::optional<Explanation> explainSafeCellNear(const Position& position, const solver::Analysis& analysis,
                                               Cell played) {
    if (analysis.safe.empty()) return std::nullopt;
    std::vector<Cell> cells = analysis.safe;
    const auto isFlagged = [&](Cell cell) { return position.isFlagged(cell); };
    if (!std::ranges::all_of(cells, isFlagged)) std::erase_if(cells, isFlagged);

    const Cell nearest = nearestCells(cells, played, 1).front();
    const int reach = stepsBetween(nearest, played) + 1;
    std::erase_if(cells, [&](Cell cell) { return stepsBetween(cell, played) > reach; });
    const std::optional<Proof> proof =
        easiestProof({std::move(cells), CellContent::Safe, played}, position, analysisWithoutTotal(position, analysis));
    return Explanation{.cell = proof ? proof->cell : nearest, .finding = Finding::Safe, .proof = proof};
}

}  // namespace minesweeper::coach
