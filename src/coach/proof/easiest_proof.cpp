#include "coach/proof/easiest_proof.hpp"

#include <cassert>

#include "coach/proof/chain_proof.hpp"
#include "coach/proof/exhaustive_proof.hpp"
#include "coach/proof/prover.hpp"

namespace minesweeper::coach {
namespace {

/// The flags that the numbers prove right, but for those that are to be proved now.
std::vector<Cell> givenFlags(const ProofGoal& goal, const Position& position, const solver::Analysis& withoutTotal) {
    std::vector<Cell> given;
    for (const Cell mine : withoutTotal.mines) {
        if (position.isFlagged(mine) && !std::ranges::binary_search(goal.cells, mine)) given.push_back(mine);
    }
    return given;
}

}  // namespace

solver::Analysis analysisWithoutTotal(const Position& position, const solver::Analysis& analysis) {
    // Past its bound the solver never comes to the total, so a second analysis would only repeat the first.
    return analysis.exact ? solver::analyse(position, solver::MineTotal::Ignored) : analysis;
}

std::optional<Proof> easiestProof(ProofGoal goal, const Position& position, const solver::Analysis& withoutTotal) {
    assert(std::ranges::is_sorted(goal.cells));
    const Evidence evidence(position, givenFlags(goal, position, withoutTotal));
    const auto needsCount = [&](Cell cell) { return withoutTotal.isUndecided(cell); };
    if (std::ranges::all_of(goal.cells, needsCount)) return proofByCount(goal, evidence, withoutTotal.mines);

    std::erase_if(goal.cells, needsCount);
    Prover prover(evidence);
    if (std::optional<Proof> chain = proofByChain(goal, evidence, prover)) return chain;
    return proofByArrangements(goal, evidence, prover);
}

Pattern easiestPattern(Cell cell, CellContent is, const Position& position, const solver::Analysis& withoutTotal) {
    if (withoutTotal.isUndecided(cell)) return Pattern::MineCount;
    const ProofGoal goal{{cell}, is, cell};
    const Evidence evidence(position, givenFlags(goal, position, withoutTotal));
    Prover prover(evidence);
    const std::optional<Proof> chain = proofByChain(goal, evidence, prover);
    return chain ? chain->pattern : Pattern::Arrangements;
}

}  // namespace minesweeper::coach
