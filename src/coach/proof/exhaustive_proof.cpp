#include "coach/proof/exhaustive_proof.hpp"

#include "coach/proof/cells.hpp"
#include "coach/proof/prover.hpp"
#include "solver/odds/untouched.hpp"

namespace minesweeper::coach {
namespace {

/// Those that are plainest to count by come first, so that they are the ones to stay.
std::vector<Cell> numbersToCountBy(const Evidence& evidence) {
    std::array<std::vector<Cell>, 9> bySafeCells;
    for (const Cell cell : evidence.grid()) {
        if (!evidence.isUsefulNumber(cell)) continue;
        bySafeCells[evidence.undecidedAround(cell).size() - evidence.needOf(cell)].push_back(cell);
    }
    std::vector<Cell> numbers;
    for (const std::vector<Cell>& group : bySafeCells) numbers.insert(numbers.end(), group.begin(), group.end());
    return numbers;
}

/// A cell that no number touches has the simplest reason: the numbers take all the mines, or leave too many.
Cell easiestToCount(const ProofGoal& goal, const Position& position) {
    std::vector<Cell> untouched = goal.cells;
    std::erase_if(untouched, [&](Cell cell) { return !solver::isUntouched(position, cell); });
    return nearestCells(untouched.empty() ? goal.cells : untouched, goal.near, 1).front();
}

std::optional<CountFigures> figuresOfCount(Cell cell, CellContent is, const Position& position,
                                           std::span<const Cell> knownMines) {
    const Evidence evidence(position, knownMines);
    const Claim claim{cell, evidence.minesLeft(), is};
    Prover prover(evidence);
    std::optional<std::vector<Cell>> numbers = prover.minimalSubset(numbersToCountBy(evidence), claim);
    if (!numbers) return std::nullopt;

    CountFigures figures{.minesLeft = evidence.minesLeft(), .numbers = std::move(*numbers)};
    for (const Cell other : position.grid()) {
        if (evidence.isUndecided(other)) ++figures.cellsLeft;
        if (evidence.isGiven(other) && !position.isFlagged(other)) figures.foundMines.push_back(other);
    }
    for (const Cell number : figures.numbers) {
        for (const Cell undecided : evidence.undecidedAround(number)) figures.touched.push_back(undecided);
    }
    figures.touched = distinctCells(std::move(figures.touched));
    if (is == CellContent::Mine || hasCell(figures.touched, cell)) {
        figures.wouldTake = prover.nearestTotalThatFits(figures.numbers, claim, figures.cellsLeft);
    }
    return figures;
}

}  // namespace

std::optional<Proof> proofByArrangements(const ProofGoal& goal, const Evidence& evidence, Prover& prover) {
    constexpr std::size_t mostTries = 8;
    std::optional<Proof> best;
    for (const Cell cell : nearestCells(goal.cells, goal.near, mostTries)) {
        const Claim claim{.cell = cell, .is = goal.is};
        std::optional<std::vector<Cell>> numbers = prover.growUntilProved({}, claim);
        if (numbers) numbers = prover.minimalSubset(std::move(*numbers), claim);
        if (!numbers || (best && best->because.size() <= numbers->size())) continue;
        best = Proof{.cell = cell,
                     .pattern = Pattern::Arrangements,
                     .because = *numbers,
                     .given = evidence.givenAround(*numbers),
                     .is = goal.is};
    }
    return best;
}

std::optional<Proof> proofByCount(const ProofGoal& goal, const Evidence& evidence, std::span<const Cell> knownMines) {
    const Cell cell = easiestToCount(goal, evidence.position());
    const std::optional<CountFigures> figures = figuresOfCount(cell, goal.is, evidence.position(), knownMines);
    if (!figures) return std::nullopt;

    // The numbers that the player is shown are the last to be left out.
    std::vector<Cell> numbers = numbersToCountBy(evidence);
    std::stable_partition(numbers.begin(), numbers.end(),
                          [&](Cell number) { return std::ranges::binary_search(figures->numbers, number); });
    std::optional<std::vector<Cell>> because =
        Prover(evidence).minimalSubset(std::move(numbers), {cell, evidence.minesLeft(), goal.is});
    if (!because) return std::nullopt;

    Proof proof{
        .cell = cell, .pattern = Pattern::MineCount, .because = std::move(*because), .count = figures, .is = goal.is};
    for (const Cell other : evidence.grid()) {
        if (evidence.isGiven(other)) proof.given.push_back(other);
    }
    return proof;
}

}  // namespace minesweeper::coach
