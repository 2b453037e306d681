#include "coach/easiest_proof.hpp"

#include <cassert>

#include "coach/chain_proof.hpp"
#include "coach/prover.hpp"
#include "coach/wide_proof.hpp"

namespace minesweeper {
namespace {

/// The flags that the numbers prove right, but for those that are to be proved now.
std::vector<Cell> givenFlags(const Goal& goal, const Position& position, const Analysis& uncounted) {
    std::vector<Cell> given;
    for (const Cell mine : uncounted.mines) {
        if (position.isFlagged(mine) && !std::ranges::binary_search(goal.cells, mine)) given.push_back(mine);
    }
    return given;
}

}  // namespace

Analysis analysisWithoutTotal(const Position& position, const Analysis& analysis) {
    // Past its bound the solver never comes to the total, so a second analysis would only repeat the first.
    return analysis.exact ? analyse(position, MineTotal::Ignored) : analysis;
}

std::optional<Proof> easiestProof(Goal goal, const Position& position, const Analysis& uncounted) {
    assert(std::ranges::is_sorted(goal.cells));
    const Evidence evidence(position, givenFlags(goal, position, uncounted));
    const auto needsCount = [&](Cell cell) { return uncounted.isUndecided(cell); };
    if (std::ranges::all_of(goal.cells, needsCount)) return proofByCount(goal, evidence, uncounted.mines);

    std::erase_if(goal.cells, needsCount);
    Prover prover(evidence);
    if (std::optional<Proof> chain = proofByChain(goal, evidence, prover)) return chain;
    return proofByArrangements(goal, evidence, prover);
}

Pattern easiestPattern(Cell cell, Ground is, const Position& position, const Analysis& uncounted) {
    if (uncounted.isUndecided(cell)) return Pattern::MineCount;
    const Goal goal{{cell}, is, cell};
    const Evidence evidence(position, givenFlags(goal, position, uncounted));
    Prover prover(evidence);
    const std::optional<Proof> chain = proofByChain(goal, evidence, prover);
    return chain ? chain->pattern : Pattern::Arrangements;
}

}  // namespace minesweeper
