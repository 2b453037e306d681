#include "coach/proof/grading.hpp"

#include "coach/proof/easiest_proof.hpp"
#include "dealing/layout_solver.hpp"

namespace minesweeper::coach {
namespace {

dealing::Grade gradeBelow(dealing::Grade grade) {
    if (grade == dealing::Grade::Evil) return dealing::Grade::Patterns;
    if (grade == dealing::Grade::Counting) return dealing::Grade::Chains;
    return grade == dealing::Grade::Chains ? dealing::Grade::Patterns : dealing::Grade::Basic;
}

Position withFoundMinesFlagged(const dealing::LayoutSolver& layoutSolver) {
    Position position = layoutSolver.position();
    const solver::Knowledge& knowledge = layoutSolver.knowledge();
    for (const Cell cell : position.grid()) {
        if (knowledge[knowledge.spotOf(cell)] == solver::CellStatus::Mine) position.set(cell, Tile::Flag);
    }
    return position;
}

/// Of a safe cell, or of a mine that is not yet flagged.
std::optional<Proof> easiestNextProof(const Position& position) {
    const solver::Analysis analysis = solver::analyse(position);
    const solver::Analysis withoutTotal = analysisWithoutTotal(position, analysis);
    const Cell centre = position.grid().centre();
    std::vector<Cell> newMines = withoutTotal.mines;
    std::erase_if(newMines, [&](Cell cell) { return position.isFlagged(cell); });

    std::optional<Proof> ofSafeCell;
    std::optional<Proof> ofMine;
    if (!analysis.safe.empty())
        ofSafeCell = easiestProof({analysis.safe, CellContent::Safe, centre}, position, withoutTotal);
    if (!newMines.empty()) ofMine = easiestProof({newMines, CellContent::Mine, centre}, position, withoutTotal);
    // A pair may show only a mine, from which single numbers lead on.
    if (ofMine && ofMine->steps.size() == 1 && (!ofSafeCell || ofMine->pattern < ofSafeCell->pattern)) return ofMine;
    return ofSafeCell;
}

Steps<std::optional<HardestStep>> hardestStepOf(const Layout& layout, Cell start, dealing::Grade grade,
                                                const std::stop_token& stop) {
    constexpr int cellsToLookAt = 1'000'000;
    int looksLeft = cellsToLookAt / layout.grid().cellCount();
    dealing::LayoutSolver layoutSolver(layout, start);
    solver::LayoutCounter counter;
    std::optional<HardestStep> hardest;
    for (; looksLeft > 0; --looksLeft) {
        layoutSolver.follow(gradeBelow(grade), counter, solver::standardBudget, stop);
        if (layoutSolver.isSolved() || stop.stop_requested()) break;
        Position position = withFoundMinesFlagged(layoutSolver);
        std::optional<Proof> proof = easiestNextProof(position);
        if (proof && (!hardest || proof->pattern > hardest->proof.pattern)) {
            hardest = HardestStep{std::move(position), std::move(*proof)};
        }
        if (!layoutSolver.deduce(grade, counter, solver::standardBudget)) break;
        co_yield EndOfStep{};
    }
    co_return hardest;
}

}  // namespace

std::optional<Grading> gradingOf(const Layout& layout, Cell start, const std::stop_token& stop) {
    return gradingInSteps(layout, start, stop).finish();
}

Steps<std::optional<Grading>> gradingInSteps(const Layout& layout, Cell start, const std::stop_token& stop) {
    const std::optional<dealing::Grade> grade = dealing::gradeOf(layout, start, stop);
    if (!grade) co_return std::nullopt;
    if (grade == dealing::Grade::Basic) co_return Grading{};
    std::optional<HardestStep> hardest = co_await hardestStepOf(layout, start, *grade, stop);
    co_return Grading{*grade, std::move(hardest)};
}

}  // namespace minesweeper::coach
