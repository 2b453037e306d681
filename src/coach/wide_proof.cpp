#include "coach/wide_proof.hpp"

#include <set>

#include "coach/cells.hpp"

namespace minesweeper {
namespace {

/// Gathers numbers outward from `cell`, along the undecided cells that they share, until they prove it safe.
std::optional<std::vector<Cell>> enoughNumbersFor(Cell cell, const Evidence& evidence, Prover& prover) {
    std::vector<Cell> numbers;
    std::set<Cell> gathered;
    const auto gatherAround = [&](Cell undecided) {
        for (const Cell near : evidence.grid().neighboursOf(undecided)) {
            if (!evidence.position().isCovered(near) && gathered.insert(near).second) numbers.push_back(near);
        }
    };
    gatherAround(cell);
    for (std::size_t followed = 0; !prover.proves(numbers, {.cell = cell});) {
        if (followed == numbers.size() || prover.isExhausted()) return std::nullopt;
        for (const std::size_t enough = numbers.size() * 3 / 2 + 1;
             followed < numbers.size() && numbers.size() < enough;) {
            for (const Cell undecided : evidence.undecidedAround(numbers[followed++])) gatherAround(undecided);
        }
    }
    return numbers;
}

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

/// A cell that no number touches has the simplest reason: the numbers take all the mines.
Cell easiestToCount(const std::vector<Cell>& wanted, Cell near, const Evidence& evidence) {
    std::vector<Cell> untouched;
    for (const Cell cell : wanted) {
        const auto isCovered = [&](Cell other) { return evidence.position().isCovered(other); };
        if (std::ranges::all_of(evidence.grid().neighboursOf(cell), isCovered)) untouched.push_back(cell);
    }
    return nearestCells(untouched.empty() ? wanted : untouched, near, 1).front();
}

std::optional<int> minesItWouldTake(const Proof& proof, const CountFigures& figures, Prover& prover) {
    const auto firstFit = [&](int direction) -> std::optional<int> {
        for (int left = figures.minesLeft + direction; left > 0 && left <= figures.cellsLeft; left += direction) {
            if (!prover.proves(proof.because, {proof.cell, left + sizeOf(figures.foundMines)})) return left;
        }
        return std::nullopt;
    };
    const std::optional<int> more = firstFit(1);
    const std::optional<int> fewer = firstFit(-1);
    if (prover.isExhausted() || (more && fewer)) return std::nullopt;
    return more ? more : fewer;
}

CountFigures figuresOfCount(const Proof& proof, const Evidence& evidence, Prover& prover) {
    CountFigures figures{.foundMines = prover.plainMines(proof.because)};
    figures.minesLeft = evidence.minesLeft() - sizeOf(figures.foundMines);
    for (const Cell cell : evidence.grid()) figures.cellsLeft += evidence.isUndecided(cell) ? 1 : 0;
    figures.cellsLeft -= sizeOf(figures.foundMines);
    for (const Cell number : proof.because) {
        const std::size_t before = figures.touched.size();
        for (const Cell cell : evidence.undecidedAround(number)) {
            if (!std::ranges::binary_search(figures.foundMines, cell)) figures.touched.push_back(cell);
        }
        if (figures.touched.size() > before) figures.numbers.push_back(number);
    }
    figures.touched = distinctCells(std::move(figures.touched));
    if (hasCell(figures.touched, proof.cell)) figures.wouldTake = minesItWouldTake(proof, figures, prover);
    return figures;
}

}  // namespace

std::optional<Proof> proofByArrangements(const std::vector<Cell>& wanted, Cell near, const Evidence& evidence,
                                         Prover& prover) {
    constexpr std::size_t mostTries = 8;
    std::optional<Proof> best;
    for (const Cell cell : nearestCells(wanted, near, mostTries)) {
        std::optional<std::vector<Cell>> numbers = enoughNumbersFor(cell, evidence, prover);
        if (numbers) numbers = prover.withoutSpares(std::move(*numbers), {.cell = cell});
        if (!numbers || (best && best->because.size() <= numbers->size())) continue;
        best = Proof{cell, Pattern::Arrangements, *numbers, evidence.givenAround(*numbers)};
    }
    return best;
}

std::optional<Proof> proofByCount(const std::vector<Cell>& wanted, Cell near, const Evidence& evidence,
                                  Prover& prover) {
    const Claim claim{easiestToCount(wanted, near, evidence), evidence.minesLeft()};
    std::optional<std::vector<Cell>> numbers = prover.withoutSpares(numbersToCountBy(evidence), claim);
    if (!numbers) return std::nullopt;

    Proof proof{claim.cell, Pattern::MineCount, std::move(*numbers)};
    for (const Cell cell : evidence.grid()) {
        if (evidence.isGiven(cell)) proof.given.push_back(cell);
    }
    proof.count = figuresOfCount(proof, evidence, prover);
    return proof;
}

}  // namespace minesweeper
