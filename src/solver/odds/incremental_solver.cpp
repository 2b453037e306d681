#include "solver/odds/incremental_solver.hpp"

#include <algorithm>
#include <vector>

#include "solver/odds/pocket.hpp"

namespace minesweeper::solver {

IncrementalSolver::IncrementalSolver(const Position& position) : counted_(Knowledge(position)) {
    counted_.knowledge().applyPatterns();
}

void IncrementalSolver::follow(const Neighbours& targets, const Position& after) {
    Knowledge& knowledge = counted_.knowledge();
    std::vector<Cell> waiting(targets.begin(), targets.end());
    while (!waiting.empty()) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        if (after.isCovered(cell) || (*this)[cell] == CellStatus::Open) continue;
        knowledge.reveal(knowledge.spotOf(cell), static_cast<int>(after[cell]));
        frontIsSolved_.reset();
        if (after[cell] != Tile::Zero) continue;
        for (const Cell near : after.grid().neighboursOf(cell)) waiting.push_back(near);
    }
    knowledge.applyPatterns();
}

bool IncrementalSolver::proveByNumbers(Cell cell) {
    const Spot spot = knowledge().spotOf(cell);
    if (knowledge()[spot] != CellStatus::Unknown) return true;
    if (!frontIsSolved_ || !counted_.fronts().contains(spot))
        frontIsSolved_ = counted_.proveFrontAt(spot, standardBudget) == CountOutcome::Done;
    return *frontIsSolved_;
}

bool IncrementalSolver::isDecidedByTotal(Cell cell) {
    const int mines = knowledge().minesLeft();
    if (std::min(mines, knowledge().unknownCount() - mines) > mostLeftToCount || !count()) return false;
    const double odds = counted_.findOddsAt(knowledge().spotOf(cell));
    return odds == 0 || odds == 1;
}

bool IncrementalSolver::count() {
    frontIsSolved_.reset();
    Budget budget = standardBudget;
    return counted_.count(budget) == CountOutcome::Done;
}

std::optional<IncrementalSolver::Risk> IncrementalSolver::riskAt(Cell cell) {
    const Spot spot = knowledge().spotOf(cell);
    if (!count()) return std::nullopt;

    // The odds in the fronts are the costliest part, and a needless guess far from them does without.
    const bool isInTheOpen = counted_.isUntouched(spot) && counted_.untouchedCount() > largestPocketWithUntouchedCells;
    if (isInTheOpen && hasSafeCell()) return Risk{.odds = counted_.untouchedOdds()};

    counted_.findOdds();
    if (knowledge()[spot] == CellStatus::Safe) return Risk{};
    if (knowledge()[spot] == CellStatus::Mine) return Risk{.odds = 1, .lowest = lowestOdds()};
    const Risk risk{counted_.oddsAt(spot), lowestOdds()};
    if (risk.odds == 0 || risk.odds == 1 || !mayLieInPocket(counted_, spot)) return risk;
    return withPocketOf(spot, risk);
}

std::optional<IncrementalSolver::Risk> IncrementalSolver::withPocketOf(Spot spot, Risk risk) {
    // A pocket is found among fronts that have no proved cell left in them, so they are counted again.
    const double untouchedOdds = counted_.untouchedOdds();
    if (counted_.untouchedCount() > 0 && (untouchedOdds == 0 || untouchedOdds == 1)) {
        for (Spot each = 0; each < knowledge().spotCount(); ++each) {
            if (!counted_.isUntouched(each)) continue;
            counted_.knowledge().settle(each, untouchedOdds == 0 ? CellStatus::Safe : CellStatus::Mine);
        }
    }
    if (!count()) return std::nullopt;
    counted_.findOdds();
    for (const Spot each : pocketGrownFrom(spot, knowledge(), counted_.counter())) {
        risk.lowestInPocket = std::min(risk.lowestInPocket.value_or(1), counted_.oddsAt(each));
    }
    return risk;
}

bool IncrementalSolver::hasSafeCell() {
    const std::span<const Spot> proved = knowledge().provedSafe();
    while (openedProofs_ < proved.size() && knowledge()[proved[openedProofs_]] == CellStatus::Open) ++openedProofs_;
    return openedProofs_ < proved.size();
}

double IncrementalSolver::lowestOdds() {
    if (hasSafeCell()) return 0;
    double lowest = counted_.untouchedCount() > 0 ? counted_.untouchedOdds() : 1;
    for (const Fronts::Member& member : counted_.fronts().members()) {
        lowest = std::min(lowest, counted_.oddsAt(member.spot));
    }
    return lowest;
}

}  // namespace minesweeper::solver
