#include "solver/ledger.hpp"

#include <algorithm>
#include <vector>

#include "solver/pocket.hpp"

namespace minesweeper {

Ledger::Ledger(const Position& position) : reckoning_(Knowledge(position)) { reckoning_.knowledge().applyPatterns(); }

void Ledger::follow(const Neighbours& targets, const Position& after) {
    Knowledge& knowledge = reckoning_.knowledge();
    std::vector<Cell> waiting(targets.begin(), targets.end());
    while (!waiting.empty()) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        if (after.isCovered(cell) || (*this)[cell] == Fact::Open) continue;
        knowledge.reveal(knowledge.spotOf(cell), static_cast<int>(after[cell]));
        numbersAreSolved_.reset();
        if (after[cell] != Tile::Zero) continue;
        for (const Cell near : after.grid().neighboursOf(cell)) waiting.push_back(near);
    }
    knowledge.applyPatterns();
}

bool Ledger::proveByNumbers() {
    if (!numbersAreSolved_) numbersAreSolved_ = reckoning_.proveByNumbers(standardBudget) == Outcome::Done;
    return *numbersAreSolved_;
}

std::optional<Ledger::Risk> Ledger::riskAt(Cell cell) {
    const Spot spot = knowledge().spotOf(cell);
    Budget budget = standardBudget;
    if (reckoning_.count(budget) != Outcome::Done) return std::nullopt;

    // The odds in the fronts are the costliest part, and a needless guess far from them does without.
    const bool isInTheOpen =
        reckoning_.isUntouched(spot) && reckoning_.untouchedCount() > largestPocketWithUntouchedCells;
    if (isInTheOpen && hasSafeCell()) return Risk{.odds = reckoning_.untouchedOdds()};

    reckoning_.findOdds();
    if (knowledge()[spot] == Fact::Safe) return Risk{};
    if (knowledge()[spot] == Fact::Mine) return Risk{.odds = 1, .lowest = lowestOdds()};
    const Risk risk{reckoning_.oddsAt(spot), lowestOdds()};
    if (risk.odds == 0 || risk.odds == 1 || !mayLieInPocket(reckoning_, spot)) return risk;
    return withPocketOf(spot, risk);
}

std::optional<Ledger::Risk> Ledger::withPocketOf(Spot spot, Risk risk) {
    // A pocket is found among fronts that have no proved cell left in them, so they are counted again.
    const double untouchedOdds = reckoning_.untouchedOdds();
    if (reckoning_.untouchedCount() > 0 && (untouchedOdds == 0 || untouchedOdds == 1)) {
        for (Spot each = 0; each < knowledge().spotCount(); ++each) {
            if (!reckoning_.isUntouched(each)) continue;
            reckoning_.knowledge().settle(each, untouchedOdds == 0 ? Fact::Safe : Fact::Mine);
        }
    }
    Budget budget = standardBudget;
    if (reckoning_.count(budget) != Outcome::Done) return std::nullopt;
    reckoning_.findOdds();
    for (const Spot each : pocketGrownFrom(spot, knowledge(), reckoning_.census())) {
        risk.lowestInPocket = std::min(risk.lowestInPocket.value_or(1), reckoning_.oddsAt(each));
    }
    return risk;
}

bool Ledger::hasSafeCell() {
    const std::span<const Spot> proved = knowledge().provedSafe();
    while (openedProofs_ < proved.size() && knowledge()[proved[openedProofs_]] == Fact::Open) ++openedProofs_;
    return openedProofs_ < proved.size();
}

double Ledger::lowestOdds() {
    if (hasSafeCell()) return 0;
    double lowest = reckoning_.untouchedCount() > 0 ? reckoning_.untouchedOdds() : 1;
    for (const Fronts::Member& member : reckoning_.fronts().members()) {
        lowest = std::min(lowest, reckoning_.oddsAt(member.spot));
    }
    return lowest;
}

}  // namespace minesweeper
