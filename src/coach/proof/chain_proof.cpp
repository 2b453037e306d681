#include "coach/proof/chain_proof.hpp"

#include <tuple>

#include "coach/proof/cells.hpp"
#include "coach/proof/chain_search.hpp"
#include "coach/proof/prover.hpp"

namespace minesweeper::coach {
namespace {

bool findsPlainMines(const ProofStep& step) { return !step.greater && step.safe.size() == 0; }

/// What `number` needs once the mines that single numbers of the chain show are taken off.
int plainNeedOf(Cell number, const Chain& chain, const Evidence& evidence) {
    int need = evidence.needOf(number);
    for (const Cell cell : evidence.undecidedAround(number)) {
        const auto findsIt = [cell](const ProofStep& step) { return !step.greater && hasCell(step.mines, cell); };
        if (std::ranges::any_of(chain, findsIt)) --need;
    }
    return need;
}

/// In 1-2-1 and 1-2-2-1, a 1-2 finds the mine of the 1 at the far end. So the second 2 is never part of the proof.
Pattern patternAlongRow(const ProofStep& pair, const Chain& chain, const Evidence& evidence) {
    const Cell one = pair.lesser.number;
    const Cell two = pair.greater->number;
    const Cell last = chain.back().lesser.number;
    if (patternOf(pair) != Pattern::OneTwo || squaredDistance(one, two) != 1) return Pattern::Chain;
    if (plainNeedOf(last, chain, evidence) != 1) return Pattern::Chain;

    const Cell third{2 * two.column - one.column, 2 * two.row - one.row};
    const Cell fourth{2 * third.column - two.column, 2 * third.row - two.row};
    if (last == third) return Pattern::OneTwoOne;
    const bool hasSecondTwo =
        last == fourth && !evidence.position().isCovered(third) && plainNeedOf(third, chain, evidence) == 2;
    return hasSecondTwo ? Pattern::OneTwoTwoOne : Pattern::Chain;
}

/// Steps that only find plain mines do not change a pattern's name.
Pattern patternOfChain(const Chain& chain, CellContent is, const Evidence& evidence) {
    if (chain.size() == 1) return patternOf(chain.back());
    Chain core(chain.begin(), chain.end() - 1);
    std::erase_if(core, findsPlainMines);
    const ProofStep& last = chain.back();
    if (core.empty()) return last.greater ? patternOf(last) : Pattern::MineFirst;
    const bool isPairThenSingle = core.size() == 1 && core.front().greater && !last.greater;
    if (isPairThenSingle && is == CellContent::Safe) return patternAlongRow(core.front(), chain, evidence);
    return Pattern::Chain;
}

Proof proofOfChain(Cell cell, CellContent is, Chain chain, const Evidence& evidence) {
    std::vector<Cell> numbers;
    for (const ProofStep& step : chain) {
        numbers.push_back(step.lesser.number);
        if (step.greater) numbers.push_back(step.greater->number);
    }
    Proof proof{.cell = cell,
                .pattern = patternOfChain(chain, is, evidence),
                .because = distinctCells(std::move(numbers)),
                .is = is};
    proof.given = evidence.givenAround(proof.because);
    proof.steps = std::move(chain);
    return proof;
}

int effortOfAll(const Chain& chain) {
    int effort = 0;
    for (const ProofStep& step : chain) effort += effortOf(step);
    return effort;
}

/// A pattern that can be seen at once ranks by its name. One that needs mines found first ranks with the chains.
auto rankOf(const Proof& proof, Cell near) {
    const bool takesTwoSteps = proof.pattern == Pattern::MineFirst || proof.pattern == Pattern::OneTwoOne ||
                               proof.pattern == Pattern::OneTwoTwoOne;
    const bool isSeenAtOnce = solver::sizeOf(proof.steps) == (takesTwoSteps ? 2 : 1);
    return std::tuple(isSeenAtOnce ? proof.pattern : Pattern::Chain, effortOfAll(proof.steps),
                      squaredDistance(proof.cell, near), proof.cell);
}

/// Every number that a short chain is likely to use. On a huge board, only those around the nearest wanted cells.
std::vector<Cell> numbersWorthSearching(const ProofGoal& goal, int reach, const Evidence& evidence) {
    constexpr std::size_t mostCells = 2'000;
    constexpr std::size_t mostNumbers = 4'000;
    std::vector<Cell> numbers;
    CellMap<std::uint8_t> isSeen(evidence.grid());
    for (const Cell cell : nearestCells(goal.cells, goal.near, mostCells)) {
        if (numbers.size() >= mostNumbers) break;
        forEachWithin(reach, cell, evidence.grid(), [&](Cell other) {
            if (isSeen[other] != 0) return;
            isSeen[other] = 1;
            if (evidence.isUsefulNumber(other)) numbers.push_back(other);
        });
    }
    return numbers;
}

/// Nothing if the numbers that are really needed make no short chain.
std::optional<Proof> withMinimalSteps(const Proof& proof, const Evidence& evidence, Prover& prover) {
    if (proof.because.size() == 1) return proof;
    const auto needed = prover.minimalSubset(proof.because, {.cell = proof.cell, .is = proof.is});
    if (!needed) return std::nullopt;
    if (*needed == proof.because) return proof;
    const std::vector<Chain> chains = chainsTo({{proof.cell}, proof.is}, *needed, evidence);
    if (chains.empty()) return std::nullopt;
    return proofOfChain(proof.cell, proof.is, chains.front(), evidence);
}

/// A chain that takes no more than `effort` lies within `reach` of its cell, so a wider search finds no easier one.
struct SearchLimits {
    int reach = 0;
    int effort = 0;
};

std::optional<Proof> proofWithin(SearchLimits limits, const ProofGoal& goal, const Evidence& evidence, Prover& prover) {
    std::vector<Proof> proofs;
    for (Chain& chain : chainsTo(goal, numbersWorthSearching(goal, limits.reach, evidence), evidence, limits.effort)) {
        std::vector<Cell> found;
        for (const Cell cell : chain.back().cellsFound(goal.is)) {
            if (std::ranges::binary_search(goal.cells, cell)) found.push_back(cell);
        }
        const Cell nearest = nearestCells(std::move(found), goal.near, 1).front();
        proofs.push_back(proofOfChain(nearest, goal.is, std::move(chain), evidence));
    }
    std::ranges::stable_sort(proofs, {}, [&](const Proof& proof) { return rankOf(proof, goal.near); });

    constexpr std::size_t mostTries = 24;
    for (const Proof& proof : std::span(proofs).first(std::min(proofs.size(), mostTries))) {
        if (std::optional<Proof> lean = withMinimalSteps(proof, evidence, prover)) return lean;
    }
    return std::nullopt;
}

}  // namespace

Pattern patternOf(const ProofStep& step) {
    if (!step.greater) return Pattern::OneNumber;
    if (step.lesser.mines != 1 || step.greater->mines > 2) return Pattern::TwoNumbers;
    return step.greater->mines == 1 ? Pattern::OneOne : Pattern::OneTwo;
}

std::optional<Proof> proofByChain(const ProofGoal& goal, const Evidence& evidence, Prover& prover) {
    // Most proofs lie close to their cell, so the near searches come first.
    for (const SearchLimits limits : {SearchLimits{1, 2}, SearchLimits{3, 4}, SearchLimits{5, 8}}) {
        if (std::optional<Proof> proof = proofWithin(limits, goal, evidence, prover)) return proof;
    }
    return proofWithin({10, effortOfHardestChain}, goal, evidence, prover);
}

}  // namespace minesweeper::coach
