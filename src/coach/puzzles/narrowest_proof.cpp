#include "coach/puzzles/narrowest_proof.hpp"

#include <algorithm>
#include <tuple>

#include "coach/proof/cells.hpp"
#include "solver/odds/analysis.hpp"
#include "solver/steps/step_solver.hpp"

namespace minesweeper::coach {
namespace {

Argument argumentFor(Cell cell, solver::StepSolver& steps, const Evidence& evidence) {
    const solver::Spot spot = steps.knowledge().spotOf(cell);
    Argument claim{.cell = cell, .is = steps.isMine(spot) ? CellContent::Mine : CellContent::Safe};
    for (const solver::Spot clue : steps.proofOf(spot)) {
        claim.usesTotal = claim.usesTotal || clue == solver::totalClue;
        if (clue != solver::totalClue) claim.numbers.push_back(steps.knowledge().cellAt(clue));
    }
    std::ranges::sort(claim.numbers);
    claim.given = evidence.givenAround(claim.numbers);
    for (const Cell other : evidence.grid()) {
        if (claim.usesTotal && evidence.isGiven(other) && !hasCell(claim.given, other)) claim.given.push_back(other);
    }
    return argue(claim, evidence).value_or(claim);
}

/// Of the cells of the solver's step, takes the one with the shortest argument, and a safe one before a mine.
Argument plainestArgument(solver::StepSolver& steps, const Evidence& evidence, Cell near) {
    std::vector<Cell> cells;
    for (const solver::Spot spot : steps.step().cells) cells.push_back(steps.knowledge().cellAt(spot));
    constexpr std::size_t mostToCompare = 12;
    std::vector<Argument> arguments;
    for (const Cell cell : nearestCells(distinctCells(std::move(cells)), near, mostToCompare))
        arguments.push_back(argumentFor(cell, steps, evidence));
    return *std::ranges::min_element(arguments, {}, [](const Argument& each) {
        return std::tuple(each.steps.empty(), each.steps.size(), each.is == CellContent::Mine, each.usesTotal);
    });
}

}  // namespace

Argument narrowestProof(const Layout& layout, const Position& position, Cell near) {
    std::vector<Cell> given = solver::analyse(position).mines;
    std::erase_if(given, [&](Cell cell) { return !position.isFlagged(cell); });
    solver::StepSolver steps(layout, openCellsOf(position));
    for (const Cell mine : given) steps.markMine(steps.knowledge().spotOf(mine));
    // More open cells never make a step wider, so this holds on the way through any puzzle that was checked.
    if (!steps.findStep(solver::widestStep)) throwUserError("error.puzzle_too_wide"_text, solver::widestStep);
    return plainestArgument(steps, Evidence(position, given), near);
}

Steps<std::vector<SolutionStep>> solutionOf(Puzzle puzzle) {
    Game game = gameOf(puzzle);
    solver::StepSolver steps(puzzle.layout, puzzle.open);
    std::vector<SolutionStep> solution;
    std::vector<Cell> mines;
    while (steps.safeCellsLeft() > 0 && steps.findStep(solver::widestStep)) {
        const Cell near = solution.empty() ? game.grid().centre() : solution.back().argument.cell;
        Argument argument = plainestArgument(steps, Evidence(game.position(), mines), near);
        solution.push_back({game.position(), steps.step().width, std::move(argument)});
        for (const solver::Spot spot : steps.step().cells) {
            const Cell cell = steps.knowledge().cellAt(spot);
            if (!canOpen(game.position()[cell])) continue;
            if (steps.isMine(spot)) mines.push_back(cell);
            game.play({steps.isMine(spot) ? MoveKind::Mark : MoveKind::Reveal, cell});
        }
        steps.takeStep();
        co_yield EndOfStep{};
    }
    co_return solution;
}

}  // namespace minesweeper::coach
