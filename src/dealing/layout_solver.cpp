#include "dealing/layout_solver.hpp"

#include "dealing/evil.hpp"

namespace minesweeper::dealing {

LayoutSolver::LayoutSolver(const Layout& layout, Cell start)
    : difficulty_(layout.difficulty()), knowledge_(Position(difficulty_)), ground_(knowledge_.spotCount()) {
    deal(layout);
    open(knowledge_.spotOf(start));
}

void LayoutSolver::deal(const Layout& layout) {
    for (const Cell cell : layout.grid()) {
        ground_[knowledge_.spotOf(cell)] = layout.isMine(cell) ? CellContent::Mine : CellContent::Safe;
    }
}

int LayoutSolver::numberAt(solver::Spot spot) const {
    int mines = 0;
    for (const int step : knowledge_.steps()) mines += isMine(spot + step) ? 1 : 0;
    return mines;
}

void LayoutSolver::open(solver::Spot spot) {
    if (knowledge_[spot] != solver::CellStatus::Open) knowledge_.reveal(spot, numberAt(spot));
}

void LayoutSolver::followSingleNumbers() {
    do {
        while (opened_ < knowledge_.provedSafe().size()) open(knowledge_.provedSafe()[opened_++]);
        knowledge_.applySingleNumbers();
    } while (opened_ < knowledge_.provedSafe().size());
}

// The cheapest rule that gets anywhere comes first: new numbers often make the dearer ones needless.
void LayoutSolver::followPatterns() {
    do {
        followSingleNumbers();
    } while (knowledge_.applyOnePair());
}

std::optional<Grade> LayoutSolver::deduce(Grade most, solver::LayoutCounter& counter, solver::Budget budget) {
    if (most < Grade::Patterns) return std::nullopt;
    if (knowledge_.applyOnePair()) return Grade::Patterns;

    if (most < Grade::Chains) return std::nullopt;
    const solver::CountOutcome sweepFronts = counter.sweepFronts(knowledge_, budget);
    if (settle(counter.certainties())) return Grade::Chains;

    if (most < Grade::Counting || sweepFronts != solver::CountOutcome::Done) return std::nullopt;
    if (counter.count(knowledge_, budget) != solver::CountOutcome::Done) return std::nullopt;
    if (settle(counter.chances()) || settleUntouched(counter)) return Grade::Counting;
    return std::nullopt;
}

Grade LayoutSolver::follow(Grade most, solver::LayoutCounter& counter, const solver::Budget& budget,
                           const std::stop_token& stop) {
    Grade needed = Grade::Basic;
    followSingleNumbers();
    while (!isSolved() && !stop.stop_requested()) {
        const std::optional<Grade> used = deduce(most, counter, budget);
        if (!used) break;
        needed = std::max(needed, *used);
        followSingleNumbers();
    }
    return needed;
}

/// Records the certain cells, if that lets play go on. Proved mines alone do not, unless they are the last ones.
bool LayoutSolver::settle(std::span<const solver::Chance> chances) {
    const bool hasSafeCell = std::ranges::count(chances, 0.0, &solver::Chance::odds) > 0;
    const bool hasEveryMine = std::ranges::count(chances, 1.0, &solver::Chance::odds) == knowledge_.minesLeft();
    if (!hasSafeCell && !hasEveryMine) return false;
    for (const auto [spot, odds] : chances) {
        if (odds == 0 || odds == 1)
            knowledge_.settle(spot, odds == 0 ? solver::CellStatus::Safe : solver::CellStatus::Mine);
    }
    return true;
}

bool LayoutSolver::settleUntouched(const solver::LayoutCounter& counter) {
    if (counter.untouchedCount() == 0 || counter.untouchedOdds() != 0) return false;
    for (solver::Spot spot = 0; spot < knowledge_.spotCount(); ++spot) {
        if (knowledge_[spot] == solver::CellStatus::Unknown && !counter.fronts().contains(spot))
            knowledge_.settle(spot, solver::CellStatus::Safe);
    }
    return true;
}

void LayoutSolver::moveMine(solver::Spot from, solver::Spot to) {
    std::swap(ground_[from], ground_[to]);
    knowledge_.addToNumbersAround(from, -1);
    knowledge_.addToNumbersAround(to, +1);
}

Position LayoutSolver::position() const {
    Position position(difficulty_);
    for (const Cell cell : difficulty_.grid) {
        const solver::Spot spot = knowledge_.spotOf(cell);
        if (knowledge_[spot] == solver::CellStatus::Open) position.set(cell, openTile(numberAt(spot)));
    }
    return position;
}

Layout LayoutSolver::layout() const {
    CellMap<CellContent> ground(difficulty_.grid);
    for (const Cell cell : difficulty_.grid) ground[cell] = ground_[knowledge_.spotOf(cell)];
    return Layout(ground);
}

std::optional<Grade> gradeOf(const Layout& layout, Cell start, const std::stop_token& stop) {
    if (layout.isMine(start)) return std::nullopt;
    LayoutSolver layoutSolver(layout, start);
    solver::LayoutCounter counter;
    const Grade grade = layoutSolver.follow(Grade::Counting, counter, solver::standardBudget, stop);
    if (!layoutSolver.isSolved()) return std::nullopt;
    return grade >= Grade::Chains && isEvil(layout, start) ? Grade::Evil : grade;
}

}  // namespace minesweeper::dealing
