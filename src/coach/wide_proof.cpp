#include "coach/wide_proof.hpp"

#include <set>

#include "coach/cells.hpp"

namespace minesweeper {
namespace {

/// Gathers numbers outward from the claim's cell, along the undecided cells that they share, until they prove it.
std::optional<std::vector<Cell>> enoughNumbersFor(const Claim& claim, const Evidence& evidence, Prover& prover) {
    std::vector<Cell> numbers;
    std::set<Cell> gathered;
    const auto gatherAround = [&](Cell undecided) {
        for (const Cell near : evidence.grid().neighboursOf(undecided)) {
            if (!evidence.position().isCovered(near) && gathered.insert(near).second) numbers.push_back(near);
        }
    };
    gatherAround(claim.cell);
    for (std::size_t followed = 0; !prover.proves(numbers, claim);) {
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

std::optional<int> minesItWouldTake(Cell cell, const CountFigures& figures, Prover& prover) {
    const auto firstFit = [&](int direction) -> std::optional<int> {
        for (int left = figures.minesLeft + direction; left > 0 && left <= figures.cellsLeft; left += direction) {
            if (!prover.proves(figures.numbers, {cell, left})) return left;
        }
        return std::nullopt;
    };
    const std::optional<int> more = firstFit(1);
    const std::optional<int> fewer = firstFit(-1);
    if (prover.isExhausted() || (more && fewer)) return std::nullopt;
    return more ? more : fewer;
}

std::optional<CountFigures> figuresOfCount(Cell cell, const Position& position, std::span<const Cell> knownMines) {
    const Evidence evidence(position, knownMines);
    Prover prover(evidence);
    std::optional<std::vector<Cell>> numbers =
        prover.withoutSpares(numbersToCountBy(evidence), {cell, evidence.minesLeft()});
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
    if (hasCell(figures.touched, cell)) figures.wouldTake = minesItWouldTake(cell, figures, prover);
    return figures;
}

}  // namespace

std::optional<Proof> proofByArrangements(const std::vector<Cell>& wanted, Cell near, const Evidence& evidence,
                                         Prover& prover) {
    constexpr std::size_t mostTries = 8;
    std::optional<Proof> best;
    for (const Cell cell : nearestCells(wanted, near, mostTries)) {
        std::optional<std::vector<Cell>> numbers = enoughNumbersFor({.cell = cell}, evidence, prover);
        if (numbers) numbers = prover.withoutSpares(std::move(*numbers), {.cell = cell});
        if (!numbers || (best && best->because.size() <= numbers->size())) continue;
        best = Proof{cell, Pattern::Arrangements, *numbers, evidence.givenAround(*numbers)};
    }
    return best;
}

std::vector<Cell> numbersProvingMine(const Position& position, Cell mine) {
    const Evidence evidence(position, {});
    const Claim claim{.cell = mine, .is = Ground::Mine};
    Prover prover(evidence);
    for (const Cell number : position.grid().neighboursOf(mine)) {
        if (!position.isCovered(number) && prover.proves(std::span(&number, 1), claim)) return {number};
    }
    std::optional<std::vector<Cell>> numbers = enoughNumbersFor(claim, evidence, prover);
    if (numbers) numbers = prover.withoutSpares(std::move(*numbers), claim);
    return numbers.value_or(std::vector<Cell>{});
}

std::optional<Proof> proofByCount(const std::vector<Cell>& wanted, Cell near, const Evidence& evidence,
                                  std::span<const Cell> knownMines) {
    const Cell cell = easiestToCount(wanted, near, evidence);
    const std::optional<CountFigures> figures = figuresOfCount(cell, evidence.position(), knownMines);
    if (!figures) return std::nullopt;

    // The numbers that the player is shown are the last to be left out.
    std::vector<Cell> numbers = numbersToCountBy(evidence);
    std::stable_partition(numbers.begin(), numbers.end(),
                          [&](Cell number) { return std::ranges::binary_search(figures->numbers, number); });
    std::optional<std::vector<Cell>> because =
        Prover(evidence).withoutSpares(std::move(numbers), {cell, evidence.minesLeft()});
    if (!because) return std::nullopt;

    Proof proof{.cell = cell, .pattern = Pattern::MineCount, .because = std::move(*because), .count = figures};
    for (const Cell other : evidence.grid()) {
        if (evidence.isGiven(other)) proof.given.push_back(other);
    }
    return proof;
}

}  // namespace minesweeper
