#include "solver/odds/analysis.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "solver/odds/layout_counter.hpp"

namespace minesweeper::solver {
namespace {

[[noreturn]] void refuseNumber(const Position& position, Cell cell) {
    const Neighbours around = position.grid().neighboursOf(cell);
    const auto covered = std::ranges::count_if(around, [&](Cell near) { return position.isCovered(near); });
    const int number = static_cast<int>(position[cell]);
    if (number > covered) throwUserError("solver.number_too_big"_text, number, cell.column, cell.row, covered);
    throwUserError("solver.number_unmet"_text, number, cell.column, cell.row);
}

/// Holds even when the count is past the bound: the total lies between the proved mines and all cells that may be one.
bool totalIsOutOfReach(const Analysis& analysis, const Position& position) {
    const auto covered = std::ranges::count_if(position.tiles(), [](Tile tile) { return !isOpen(tile); });
    return position.mineCount() < sizeOf(analysis.mines) || position.mineCount() > covered - sizeOf(analysis.safe);
}

double keptUncertain(double odds) { return std::clamp(odds, 1e-6, 1 - 1e-6); }

/// Gives the proved cells their odds, and all others `unknownOdds`.
CellMap<double> oddsFromFacts(const Knowledge& knowledge, double unknownOdds) {
    CellMap<double> odds(knowledge.grid());
    for (int row = 0; row < knowledge.grid().height; ++row) {
        const Spot first = knowledge.spotOf({0, row});
        double* const cells = &odds[{0, row}];
        for (int column = 0; column < knowledge.grid().width; ++column) {
            const CellStatus fact = knowledge[first + column];
            if (fact == CellStatus::Unknown) cells[column] = unknownOdds;
            if (fact == CellStatus::Mine) cells[column] = 1;
        }
    }
    return odds;
}

CellMap<double> exactOdds(const Knowledge& knowledge, LayoutCounter& counter) {
    CellMap<double> odds = oddsFromFacts(knowledge, counter.untouchedOdds());
    for (const Chance& chance : counter.chances()) odds[knowledge.cellAt(chance.spot)] = chance.odds;
    return odds;
}

/// The mean of what each number beside the cell suggests on its own.
double roughOddsOf(const Fronts::Member& member, const Fronts& fronts) {
    double sum = 0;
    for (const int index : member.clues) {
        sum += static_cast<double>(fronts.clues()[index].owed) / fronts.clues()[index].members.size();
    }
    return sum / member.clues.size();
}

CellMap<double> estimatedOdds(const Knowledge& knowledge, LayoutCounter& counter) {
    const Fronts& fronts = counter.fronts();
    double untouchedMines = knowledge.minesLeft();
    for (const Fronts::Member& member : fronts.members()) untouchedMines -= roughOddsOf(member, fronts);
    const bool isMostlyUntouched = 2 * counter.untouchedCount() > knowledge.unknownCount();
    const double density = keptUncertain(isMostlyUntouched ? untouchedMines / counter.untouchedCount()
                                                           : knowledge.minesLeft() / (knowledge.unknownCount() + 1.0));

    CellMap<double> odds = oddsFromFacts(knowledge, density);
    for (const Fronts::Member& member : fronts.members())
        odds[knowledge.cellAt(member.spot)] = roughOddsOf(member, fronts);
    for (const Chance& chance : counter.chancesAtDensity(density)) odds[knowledge.cellAt(chance.spot)] = chance.odds;
    return odds;
}

void listProvedCells(const Position& position, Analysis& analysis) {
    analysis.mines.reserve(position.mineCount());
    for (const Cell cell : position.grid()) {
        if (analysis.odds[cell] == 1) analysis.mines.push_back(cell);
        if (analysis.odds[cell] == 0 && position.isCovered(cell)) analysis.safe.push_back(cell);
    }
}

/// Whether all odds are probabilities and, if they are exact, add up to the total of mines.
[[maybe_unused]] bool areOddsConsistent(const CellMap<double>& odds, const Position& position, bool areExact) {
    double expectedMines = 0;
    for (const Cell cell : position.grid()) {
        if (!(odds[cell] >= 0 && odds[cell] <= 1)) return false;
        expectedMines += odds[cell];
    }
    return !areExact || std::abs(expectedMines - position.mineCount()) <= 1e-6 * (1 + position.mineCount());
}

Analysis analyseWith(LayoutCounter& counter, const Position& position, MineTotal total, Budget budget) {
    Knowledge knowledge(position);
    const bool usesTotal = total == MineTotal::Used;
    const CountOutcome outcome =
        usesTotal ? counter.sweepAndCount(knowledge, budget) : counter.sweepFronts(knowledge, budget);
    if (const std::optional<Spot> clue = counter.contradiction()) refuseNumber(position, knowledge.cellAt(*clue));
    if (outcome == CountOutcome::Impossible) throwUserError("solver.total_unmet"_text, position.mineCount());

    Analysis analysis{.exact = outcome == CountOutcome::Done};
    analysis.odds = analysis.exact && usesTotal ? exactOdds(knowledge, counter) : estimatedOdds(knowledge, counter);
    assert(areOddsConsistent(analysis.odds, position, analysis.exact && usesTotal));
    listProvedCells(position, analysis);
    if (!analysis.exact && usesTotal && totalIsOutOfReach(analysis, position)) {
        throwUserError("solver.total_unmet"_text, position.mineCount());
    }
    return analysis;
}

}  // namespace

Analysis analyse(const Position& position, MineTotal total, Budget budget) {
    LayoutCounter counter;
    return analyseWith(counter, position, total, budget);
}

Analysis analyse(const Position& position, LayoutCounter& counter) {
    return analyseWith(counter, position, MineTotal::Used, standardBudget);
}

Knowledge knowledgeFrom(const Position& position, const Analysis& analysis) {
    Knowledge knowledge(position);
    for (const Cell cell : analysis.mines) knowledge.settle(knowledge.spotOf(cell), CellStatus::Mine);
    for (const Cell cell : analysis.safe) knowledge.settle(knowledge.spotOf(cell), CellStatus::Safe);
    return knowledge;
}

}  // namespace minesweeper::solver
