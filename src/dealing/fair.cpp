#include "dealing/fair.hpp"

#include "solver/guess/guess.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper {
namespace {

FairRuling redealAvoiding(const Position& position, const Neighbours& targets, Random& random) {
    Knowledge knowledge(position);
    for (const Cell cell : targets) knowledge.settle(knowledge.spotOf(cell), CellStatus::Safe);
    LayoutCounter counter;
    Budget budget = standardBudget;
    const CountOutcome outcome = counter.sweepAndCount(knowledge, budget);
    if (outcome == CountOutcome::Impossible) return MoveStands{};
    if (outcome == CountOutcome::TooComplex) return TooComplex{};
    return counter.draw(knowledge, random);
}

}  // namespace

FairRuling ruleFairly(const Position& position, const Layout& layout, const Neighbours& targets, Random& random) {
    if (std::ranges::none_of(targets, [&](Cell cell) { return layout.isMine(cell); })) return MoveStands{};
    const Analysis analysis = analyse(position);
    if (std::ranges::any_of(targets, [&](Cell cell) { return analysis.odds[cell] == 1; })) return MoveStands{};
    for (const Cell cell : targets) {
        if (!layout.isMine(cell)) continue;
        const Guess guess = classifyGuess(position, analysis, cell).guess;
        if (guess == Guess::Needless) return MoveStands{};
        if (guess == Guess::Unknown) return TooComplex{};
    }
    return redealAvoiding(position, targets, random);
}

}  // namespace minesweeper
