#include "dealing/fair.hpp"

#include "solver/census.hpp"
#include "solver/guess.hpp"

namespace minesweeper {
namespace {

FairRuling dealSparing(const Position& position, const Neighbours& targets, Random& random) {
    Knowledge knowledge(position);
    for (const Cell cell : targets) knowledge.settle(knowledge.spotOf(cell), Fact::Safe);
    Census census;
    Budget budget = standardBudget;
    const Outcome outcome = census.take(knowledge, budget);
    if (outcome == Outcome::Impossible) return MoveStands{};
    if (outcome == Outcome::TooComplex) return TooComplex{};
    return census.draw(knowledge, random);
}

}  // namespace

FairRuling ruleFairly(const Position& position, const Layout& layout, const Neighbours& targets, Random& random) {
    if (std::ranges::none_of(targets, [&](Cell cell) { return layout.isMine(cell); })) return MoveStands{};
    const Analysis analysis = analyse(position);
    if (std::ranges::any_of(targets, [&](Cell cell) { return analysis.odds[cell] == 1; })) return MoveStands{};
    for (const Cell cell : targets) {
        if (!layout.isMine(cell)) continue;
        const Guess guess = standingOfGuess(position, analysis, cell).guess;
        if (guess == Guess::Needless) return MoveStands{};
        if (guess == Guess::Unknown) return TooComplex{};
    }
    return dealSparing(position, targets, random);
}

}  // namespace minesweeper
