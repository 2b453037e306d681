#include "coach/proof/prover.hpp"

#include <set>

#include "coach/proof/cells.hpp"

namespace minesweeper::coach {
namespace {

/// The part of a board that a question is about, so that its cost does not grow with the board.
struct Excerpt {
    Cell origin;
    Grid grid;
    [[nodiscard]] Cell inside(Cell cell) const { return {cell.column - origin.column, cell.row - origin.row}; }
    [[nodiscard]] Cell outside(Cell cell) const { return {cell.column + origin.column, cell.row + origin.row}; }
};

Excerpt excerptAround(std::span<const Cell> numbers, std::optional<Cell> cell, Grid board) {
    Cell first = cell.value_or(numbers.empty() ? Cell{} : numbers.front());
    Cell last = first;
    for (const Cell number : numbers) {
        first = board.nearestTo({std::min(first.column, number.column - 1), std::min(first.row, number.row - 1)});
        last = board.nearestTo({std::max(last.column, number.column + 1), std::max(last.row, number.row + 1)});
    }
    return {first, {last.column - first.column + 1, last.row - first.row + 1}};
}

/// A hidden number is a cell known to be safe, and so is a given mine once it is taken off the numbers.
solver::Knowledge knowledgeOf(std::span<const Cell> numbers, int minesLeft, const Excerpt& part,
                              const Evidence& evidence) {
    Position shown({part.grid, minesLeft});
    for (const Cell number : numbers) shown.set(part.inside(number), openTile(evidence.needOf(number)));
    solver::Knowledge knowledge(shown);
    for (const Cell cell : part.grid) {
        if (shown.isCovered(cell) && !evidence.isUndecided(part.outside(cell))) {
            knowledge.settle(knowledge.spotOf(cell), solver::CellStatus::Safe);
        }
    }
    return knowledge;
}

}  // namespace

bool Prover::proves(std::span<const Cell> numbers, const Claim& claim) {
    const Grid board = evidence_->grid();
    const Excerpt part = claim.minesLeft ? Excerpt{{}, board} : excerptAround(numbers, claim.cell, board);
    if (!cells_.spend(part.grid.cellCount() + 2 * solver::sizeOf(numbers))) isExhausted_ = true;
    if (isExhausted_) return false;

    solver::Knowledge knowledge = knowledgeOf(numbers, claim.minesLeft.value_or(0), part, *evidence_);
    if (claim.cell) {
        const solver::CellStatus opposite =
            claim.is == CellContent::Safe ? solver::CellStatus::Mine : solver::CellStatus::Safe;
        knowledge.settle(knowledge.spotOf(part.inside(*claim.cell)), opposite);
    }
    const solver::CountOutcome outcome =
        claim.minesLeft ? counter_.sweepAndCount(knowledge, budget_) : counter_.sweepFronts(knowledge, budget_);
    isExhausted_ = outcome == solver::CountOutcome::TooComplex;
    return outcome == solver::CountOutcome::Impossible;
}

// Fewer numbers never prove more, so one that is needed now is still needed after others have gone. Spare numbers come
// in runs, so the stride grows while they do.
std::optional<std::vector<Cell>> Prover::minimalSubset(std::vector<Cell> numbers, const Claim& claim) {
    int stride = 1;
    for (int untried = solver::sizeOf(numbers); untried > 0 && !isExhausted_;) {
        stride = std::min(stride, untried);
        std::vector<Cell> fewer = numbers;
        fewer.erase(fewer.begin() + (untried - stride), fewer.begin() + untried);
        if (proves(fewer, claim)) {
            numbers = std::move(fewer);
            untried -= stride;
            stride *= 2;
        } else if (stride > 1) {
            stride = std::max(1, stride / 4);
        } else {
            --untried;
        }
    }
    if (isExhausted_) return std::nullopt;
    return distinctCells(std::move(numbers));
}

std::optional<std::vector<Cell>> Prover::growUntilProved(std::vector<Cell> numbers, const Claim& claim) {
    std::set<Cell> gathered(numbers.begin(), numbers.end());
    const auto gatherAround = [&](Cell undecided) {
        for (const Cell near : evidence_->grid().neighboursOf(undecided)) {
            if (!evidence_->position().isCovered(near) && gathered.insert(near).second) numbers.push_back(near);
        }
    };
    if (claim.cell) gatherAround(*claim.cell);
    std::size_t followed = 0;
    while (!proves(numbers, claim)) {
        if (followed == numbers.size() || isExhausted_) return std::nullopt;
        const std::size_t enough = numbers.size() * 3 / 2 + 1;
        for (; followed < numbers.size() && numbers.size() < enough; ++followed) {
            for (const Cell undecided : evidence_->undecidedAround(numbers[followed])) gatherAround(undecided);
        }
    }
    return numbers;
}

std::optional<int> Prover::nearestTotalThatFits(std::span<const Cell> numbers, Claim claim, int most) {
    const int claimed = claim.minesLeft.value();
    const auto firstFit = [&](int direction) -> std::optional<int> {
        for (int total = claimed + direction; total >= 0 && total <= most; total += direction) {
            claim.minesLeft = total;
            if (!proves(numbers, claim)) return total;
        }
        return std::nullopt;
    };
    const std::optional<int> more = firstFit(1);
    const std::optional<int> fewer = firstFit(-1);
    if (isExhausted_ || (more && fewer)) return std::nullopt;
    return more ? more : fewer;
}

}  // namespace minesweeper::coach
