#include "solver/steps/step_solver.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace minesweeper::solver {

StepSolver::StepSolver(const Layout& layout, std::span<const Cell> open)
    : knowledge_(Position(layout.difficulty())), ground_(knowledge_.spotCount()), marks_(knowledge_.spotCount()) {
    for (const Cell cell : layout.grid()) {
        if (layout.isMine(cell)) ground_[knowledge_.spotOf(cell)] = CellContent::Mine;
    }
    for (const Cell cell : open) {
        assert(!layout.isMine(cell));
        decide(knowledge_.spotOf(cell));
    }
}

void StepSolver::decide(Spot spot) {
    for (opening_.push_back(spot); !opening_.empty();) {
        const Spot cell = opening_.back();
        opening_.pop_back();
        if (knowledge_[cell] != CellStatus::Unknown) continue;
        int number = 0;
        for (const int step : knowledge_.steps()) {
            number += isMine(cell + step) ? 1 : 0;
            if (!isMine(cell)) marks_[cell + step] |= Touched;
            if (knowledge_[cell + step] == CellStatus::Open) noteChange(cell + step);
        }
        if (isMine(cell)) {
            knowledge_.settle(cell, CellStatus::Mine);
            continue;
        }
        knowledge_.reveal(cell, number);
        noteChange(cell);
        if (number > 0) {
            numbers_.push_back(cell);
        } else {
            for (const Spot near : knowledge_.unknownAround(cell)) opening_.push_back(near);
        }
    }
}

void StepSolver::noteChange(Spot clue) {
    if ((marks_[clue] & InSingles) == 0) singles_.push_back(clue);
    if ((marks_[clue] & InPairs) == 0) pairs_.push_back(clue);
    marks_[clue] = InSingles | InPairs;
}

bool StepSolver::findStep(int widest) {
    step_.cells.clear();
    findBySingleClues();
    // One number can take all the mines or all the safe cells only if at most seven are left.
    const bool totalMayPair = std::min(knowledge_.minesLeft(), safeCellsLeft()) < 8;
    if (step_.cells.empty() && widest >= 2 && !totalMayPair) findByPairs();
    if (step_.cells.empty()) findBySearch(totalMayPair ? 2 : 3, widest);
    return !step_.cells.empty();
}

void StepSolver::takeStep() {
    for (const Spot cell : step_.cells) decide(cell);
}

void StepSolver::findBySingleClues() {
    step_.width = 1;
    for (const Spot clue : singles_) {
        marks_[clue] &= InPairs;
        const int owed = knowledge_.owedAt(clue);
        if (owed != 0 && owed != std::popcount(knowledge_.unknownBitsAround(clue))) continue;
        for (const Spot cell : knowledge_.unknownAround(clue)) step_.cells.push_back(cell);
    }
    singles_.clear();
    if (knowledge_.minesLeft() > 0) return;
    for (Spot cell = 0; cell < knowledge_.spotCount(); ++cell) {
        if (knowledge_[cell] == CellStatus::Unknown) step_.cells.push_back(cell);
    }
}

// Two numbers decide something only if one needs so much more that its own cells must all be mines.
void StepSolver::findByPairs() {
    step_.width = 2;
    const auto ownCells = [this](Spot clue, Spot other) {
        StaticVector<Spot> own;
        for (const Spot cell : knowledge_.unknownAround(clue)) {
            if (!knowledge_.areNeighbours(cell, other)) own.add(cell);
        }
        return own;
    };
    for (const Spot clue : pairs_) {
        marks_[clue] &= InSingles;
        if (knowledge_.unknownBitsAround(clue) == 0) continue;
        for (int place = 0; place < 25; ++place) {
            const Spot other = clue + (place / 5 - 2) * knowledge_.stride() + place % 5 - 2;
            if (knowledge_[other] != CellStatus::Open || knowledge_.unknownBitsAround(other) == 0) continue;
            if (other == clue || (marks_[other] & InPairs) != 0) continue;
            const StaticVector<Spot> ours = ownCells(clue, other);
            const StaticVector<Spot> theirs = ownCells(other, clue);
            const int more = knowledge_.owedAt(clue) - knowledge_.owedAt(other);
            if (more != ours.size() && -more != theirs.size()) continue;
            step_.cells.insert(step_.cells.end(), ours.begin(), ours.end());
            step_.cells.insert(step_.cells.end(), theirs.begin(), theirs.end());
        }
    }
    pairs_.clear();
}

std::vector<Spot> StepSolver::startSearch() {
    std::erase_if(numbers_, [this](Spot number) { return knowledge_.unknownBitsAround(number) == 0; });
    return search_.candidates(knowledge_, ground_, numbers_);
}

void StepSolver::findBySearch(int narrowest, int widest) {
    if (narrowest > widest) return;
    const std::vector<Spot> candidates = startSearch();
    for (int width = narrowest; width <= widest && step_.cells.empty(); ++width) {
        step_.width = width;
        for (const Spot cell : candidates) {
            if (search_.proofOf(cell, width)) step_.cells.push_back(cell);
        }
    }
}

StaticVector<Spot> StepSolver::proofOf(Spot cell) {
    (void)startSearch();
    return search_.proofOf(cell, step_.width).value();
}

void StepSolver::shuffleUntouched(Random& random) {
    std::vector<Spot> cells;
    cells.reserve(knowledge_.unknownCount());
    for (Spot cell = 0; cell < knowledge_.spotCount(); ++cell) {
        if (knowledge_[cell] != CellStatus::Unknown || marks_[cell] == Touched) continue;
        cells.push_back(cell);
        std::swap(ground_[cell], ground_[cells[random.below(sizeOf(cells))]]);
    }
}

Layout StepSolver::layout() const {
    CellMap<CellContent> contents(knowledge_.grid());
    for (const Cell cell : contents.grid()) contents[cell] = ground_[knowledge_.spotOf(cell)];
    return Layout(contents);
}

std::optional<std::vector<int>> widthsOf(const Layout& layout, std::span<const Cell> open) {
    StepSolver solver(layout, open);
    std::vector<int> widths;
    while (solver.safeCellsLeft() > 0) {
        if (!solver.findStep(widestStep)) return std::nullopt;
        widths.push_back(solver.step().width);
        solver.takeStep();
    }
    return widths;
}

int hardStepsIn(std::span<const int> widths) {
    return static_cast<int>(std::ranges::count_if(widths, [](int width) { return width >= hardWidth; }));
}

}  // namespace minesweeper::solver
