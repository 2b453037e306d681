#include "dealing/redeal.hpp"

#include "solver/guess/guess.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper::dealing {
namespace {

Ruling redealToFit(solver::Knowledge& knowledge, Random& random) {
    solver::LayoutCounter counter;
    solver::Budget budget = solver::standardBudget;
    const solver::CountOutcome outcome = counter.sweepAndCount(knowledge, budget);
    if (outcome == solver::CountOutcome::Impossible) return MoveStands{};
    if (outcome == solver::CountOutcome::TooComplex) return TooComplex{};
    return counter.draw(knowledge, random);
}

}  // namespace

Ruling ruleFairly(const Position& position, const Layout& layout, const Neighbours& targets, Random& random) {
    if (std::ranges::none_of(targets, [&](Cell cell) { return layout.isMine(cell); })) return MoveStands{};
    const solver::Analysis analysis = solver::analyse(position);
    if (std::ranges::any_of(targets, [&](Cell cell) { return analysis.odds[cell] == 1; })) return MoveStands{};
    for (const Cell cell : targets) {
        if (!layout.isMine(cell)) continue;
        const solver::Guess guess = solver::classifyGuess(position, analysis, cell).guess;
        if (guess == solver::Guess::Needless) return MoveStands{};
        if (guess == solver::Guess::Unknown) return TooComplex{};
    }
    solver::Knowledge knowledge(position);
    for (const Cell cell : targets) knowledge.settle(knowledge.spotOf(cell), solver::CellStatus::Safe);
    return redealToFit(knowledge, random);
}

Ruling ruleStrictly(const Position& position, const Layout& layout, const Neighbours& targets, Random& random) {
    if (std::ranges::any_of(targets, [&](Cell cell) { return layout.isMine(cell); })) return MoveStands{};
    const solver::Analysis analysis = solver::analyse(position);
    for (const Cell cell : targets) {
        if (analysis.odds[cell] > 0) return layoutWithMineAt(position, cell, random);
    }
    return MoveStands{};
}

bool arePlainlySafe(const Position& position, const Neighbours& targets) {
    solver::Knowledge knowledge(position);
    knowledge.applyPatterns();
    return std::ranges::all_of(
        targets, [&](Cell cell) { return knowledge[knowledge.spotOf(cell)] == solver::CellStatus::Safe; });
}

Ruling layoutWithMineAt(const Position& position, Cell cell, Random& random) {
    solver::Knowledge knowledge(position);
    knowledge.settle(knowledge.spotOf(cell), solver::CellStatus::Mine);
    return redealToFit(knowledge, random);
}

}  // namespace minesweeper::dealing
