#include "solver/reckoning.hpp"

#include <cassert>

namespace minesweeper {

bool Reckoning::reckonDilemma() {
    // A position that is costly to count once is far too costly to count for each trial.
    Budget budget{Allowance{1'000'000}, Allowance{3'000'000}, Allowance{20'000'000}};
    if (count(budget) != Outcome::Done) return false;
    findOdds();
    return true;
}

Outcome Reckoning::proveByNumbers(Budget budget) {
    const Outcome outcome = census_.survey(knowledge_, budget);
    if (outcome == Outcome::Impossible) return outcome;
    for (const Chance chance : census_.certainties()) settleIfCertain(chance);
    return outcome;
}

Outcome Reckoning::count(Budget& budget) {
    const Outcome outcome = census_.take(knowledge_, budget);
    if (outcome == Outcome::Done) untouchedOdds_ = census_.untouchedOdds();
    return outcome;
}

void Reckoning::findOdds() {
    odds_.resize(fronts().members().size());
    for (const Chance chance : census_.chances()) {
        odds_[fronts().indexOf(chance.spot)] = chance.odds;
        settleIfCertain(chance);
    }
}

void Reckoning::settleIfCertain(Chance chance) {
    assert(chance.odds >= 0 && chance.odds <= 1);
    if (chance.odds == 0) knowledge_.settle(chance.spot, Fact::Safe);
    if (chance.odds == 1) knowledge_.settle(chance.spot, Fact::Mine);
}

}  // namespace minesweeper
