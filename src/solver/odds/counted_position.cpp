#include "solver/odds/counted_position.hpp"

#include <algorithm>
#include <cassert>

namespace minesweeper::solver {

bool CountedPosition::countForLookAhead() {
    // A position that is costly to count once is far too costly to count for each trial.
    Budget budget{Allowance{1'000'000}, Allowance{3'000'000}, Allowance{20'000'000}};
    if (count(budget) != CountOutcome::Done) return false;
    findOdds();
    return true;
}

CountOutcome CountedPosition::proveFrontAt(Spot spot, Budget budget) {
    const CountOutcome outcome = counter_.sweepFrontAt(spot, knowledge_, budget);
    if (outcome == CountOutcome::Impossible) return outcome;
    for (const Chance chance : counter_.certainties()) settleIfCertain(chance);
    return outcome;
}

CountOutcome CountedPosition::count(Budget& budget) {
    const CountOutcome outcome = counter_.sweepAndCount(knowledge_, budget);
    if (outcome == CountOutcome::Done) untouchedOdds_ = counter_.untouchedOdds();
    return outcome;
}

void CountedPosition::findOdds() {
    odds_.resize(fronts().members().size());
    for (const Chance chance : counter_.chances()) {
        odds_[fronts().indexOf(chance.spot)] = chance.odds;
        settleIfCertain(chance);
    }
}

double CountedPosition::findOddsAt(Spot spot) {
    if (!fronts().contains(spot)) return untouchedOdds_;
    const std::span<const Chance> chances = counter_.chances();
    return std::ranges::find(chances, spot, &Chance::spot)->odds;
}

void CountedPosition::settleIfCertain(Chance chance) {
    assert(chance.odds >= 0 && chance.odds <= 1);
    if (chance.odds == 0) knowledge_.settle(chance.spot, CellStatus::Safe);
    if (chance.odds == 1) knowledge_.settle(chance.spot, CellStatus::Mine);
}

}  // namespace minesweeper::solver
