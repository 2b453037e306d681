#include "coach/grading.hpp"

#include "coach/easiest_proof.hpp"
#include "dealing/clearing.hpp"

namespace minesweeper {
namespace {

Grade gradeBelow(Grade grade) {
    if (grade == Grade::Counting) return Grade::Chains;
    return grade == Grade::Chains ? Grade::Patterns : Grade::Basic;
}

Position withFoundMinesFlagged(const Clearing& clearing) {
    Position position = clearing.position();
    const Knowledge& knowledge = clearing.knowledge();
    for (const Cell cell : position.grid()) {
        if (knowledge[knowledge.spotOf(cell)] == Fact::Mine) position.set(cell, Tile::Flag);
    }
    return position;
}

/// Of a safe cell, or of a mine that is not yet flagged.
std::optional<Proof> easiestWayOn(const Position& position) {
    const Analysis analysis = analyse(position);
    const Analysis uncounted = analysisWithoutTotal(position, analysis);
    const Cell centre = position.grid().centre();
    std::vector<Cell> newMines = uncounted.mines;
    std::erase_if(newMines, [&](Cell cell) { return position.isFlagged(cell); });

    std::optional<Proof> ofSafeCell;
    std::optional<Proof> ofMine;
    if (!analysis.safe.empty()) ofSafeCell = easiestProof({analysis.safe, Ground::Safe, centre}, position, uncounted);
    if (!newMines.empty()) ofMine = easiestProof({newMines, Ground::Mine, centre}, position, uncounted);
    // A pair may show only a mine, from which single numbers lead on.
    if (ofMine && ofMine->steps.size() == 1 && (!ofSafeCell || ofMine->pattern < ofSafeCell->pattern)) return ofMine;
    return ofSafeCell;
}

Steps<std::optional<HardestStep>> hardestStepOf(const Layout& layout, Cell start, Grade grade,
                                                const std::stop_token& stop) {
    constexpr int cellsToLookAt = 1'000'000;
    int looksLeft = cellsToLookAt / layout.grid().cellCount();
    Clearing clearing(layout, start);
    Census census;
    std::optional<HardestStep> hardest;
    for (; looksLeft > 0; --looksLeft) {
        clearing.follow(gradeBelow(grade), census, standardBudget, stop);
        if (clearing.isSolved() || stop.stop_requested()) break;
        Position position = withFoundMinesFlagged(clearing);
        std::optional<Proof> proof = easiestWayOn(position);
        if (proof && (!hardest || proof->pattern > hardest->proof.pattern)) {
            hardest = HardestStep{std::move(position), std::move(*proof)};
        }
        if (!clearing.deduce(grade, census, standardBudget)) break;
        co_yield StepEnds{};
    }
    co_return hardest;
}

}  // namespace

std::optional<Grading> gradingOf(const Layout& layout, Cell start, const std::stop_token& stop) {
    return gradingInSteps(layout, start, stop).finish();
}

Steps<std::optional<Grading>> gradingInSteps(const Layout& layout, Cell start, const std::stop_token& stop) {
    const std::optional<Grade> grade = gradeOf(layout, start, stop);
    if (!grade) co_return std::nullopt;
    if (grade == Grade::Basic) co_return Grading{};
    std::optional<HardestStep> hardest = co_await hardestStepOf(layout, start, *grade, stop);
    co_return Grading{*grade, std::move(hardest)};
}

}  // namespace minesweeper
