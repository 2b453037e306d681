#include "coach/proof/contradiction.hpp"

#include "coach/proof/cells.hpp"
#include "coach/proof/prover.hpp"
#include "solver/odds/analysis.hpp"

namespace minesweeper::coach {
namespace {

std::vector<Cell> numbersOnFrontier(const Evidence& evidence) {
    std::vector<Cell> numbers;
    for (const Cell cell : evidence.grid()) {
        if (evidence.isUsefulNumber(cell)) numbers.push_back(cell);
    }
    return numbers;
}

std::optional<Cell> firstNumberTooBig(const Evidence& evidence) {
    for (const Cell cell : evidence.grid()) {
        const std::optional<int> number = evidence.position().clueAt(cell);
        if (number && *number > evidence.undecidedAround(cell).size()) return cell;
    }
    return std::nullopt;
}

/// The number, and then those that may share a cell with it, the nearest first.
std::vector<Cell> numbersOverlapping(Cell number, const Evidence& evidence) {
    std::vector<Cell> numbers;
    forEachWithin(2, number, evidence.grid(), [&](Cell cell) {
        if (evidence.isUsefulNumber(cell)) numbers.push_back(cell);
    });
    return nearestCells(numbers, number, numbers.size());
}

/// The solver may fail far from the fault, after a long run of deductions. So this also looks around other numbers.
std::vector<Cell> fewestClashingNumbers(Cell unmet, const Evidence& evidence) {
    const Claim clash;
    Prover prover(evidence);
    std::optional<std::vector<Cell>> fewest = prover.growUntilProved({unmet}, clash);
    if (!fewest) return numbersOnFrontier(evidence);
    if (auto needed = prover.minimalSubset(*fewest, clash)) fewest = std::move(needed);

    constexpr std::size_t mostLooks = 500;
    Prover nearbyProver(evidence);
    for (const Cell number : nearestCells(numbersOnFrontier(evidence), unmet, mostLooks)) {
        if (fewest->size() == 2) break;
        const std::vector<Cell> nearby = numbersOverlapping(number, evidence);
        if (!nearbyProver.proves(nearby, clash)) continue;
        for (const Cell other : nearby) {
            if (other != number && nearbyProver.proves(std::array{number, other}, clash)) {
                return distinctCells({number, other});
            }
        }
        auto needed = nearbyProver.minimalSubset(nearby, clash);
        if (needed && needed->size() < fewest->size()) fewest = std::move(needed);
    }
    return distinctCells(std::move(*fewest));
}

Contradiction contradictionWithTotal(const Evidence& evidence) {
    const Position& position = evidence.position();
    const auto covered = static_cast<int>(position.tiles().size() - std::ranges::count_if(position.tiles(), isOpen));
    if (position.mineCount() > covered) return {Contradiction::Kind::Total, {}, covered};

    const Claim clash{.minesLeft = position.mineCount()};
    const std::vector<Cell> all = numbersOnFrontier(evidence);
    Prover prover(evidence);
    Contradiction found{Contradiction::Kind::Total, prover.minimalSubset(all, clash).value_or(all)};
    found.nearestTotal = prover.nearestTotalThatFits(found.numbers, clash, covered);
    return found;
}

bool isImpossible(const Position& position) {
    try {
        (void)solver::analyse(position);
    } catch (const UserError&) {
        return true;
    }
    return false;
}

}  // namespace

std::optional<Contradiction> contradictionIn(const Position& position) {
    if (!isImpossible(position)) return std::nullopt;
    const Evidence evidence(position, {});
    if (const std::optional<Cell> number = firstNumberTooBig(evidence)) {
        return Contradiction{Contradiction::Kind::NumberTooBig, {*number}};
    }

    solver::Knowledge knowledge(position);
    solver::LayoutCounter counter;
    solver::Budget budget = solver::standardBudget;
    (void)counter.sweepFronts(knowledge, budget);
    const std::optional<solver::Spot> unmet = counter.contradiction();
    if (!unmet) return contradictionWithTotal(evidence);
    return Contradiction{Contradiction::Kind::Numbers, fewestClashingNumbers(knowledge.cellAt(*unmet), evidence)};
}

}  // namespace minesweeper::coach
