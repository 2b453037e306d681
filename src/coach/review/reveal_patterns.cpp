#include "coach/review/reveal_patterns.hpp"

#include <algorithm>

#include "coach/proof/cells.hpp"
#include "coach/proof/chain_proof.hpp"
#include "coach/proof/evidence.hpp"
#include "coach/proof/prover.hpp"
#include "coach/review/playthrough_with_solver.hpp"

namespace minesweeper::coach {
namespace {

/// No chain reaches further from its cell: its numbers lie within 10 cells, and their own cells one beyond.
constexpr int reachOfAChain = 11;

/// For a cell that the numbers prove. It looks only at those near it, so that the cost does not grow with the board.
Pattern patternNearby(Cell cell, CellContent is, const Position& position, solver::IncrementalSolver& solver) {
    const Grid board = position.grid();
    const Cell first = board.nearestTo({cell.column - reachOfAChain, cell.row - reachOfAChain});
    const Cell last = board.nearestTo({cell.column + reachOfAChain, cell.row + reachOfAChain});
    const auto inside = [first](Cell each) { return Cell{each.column - first.column, each.row - first.row}; };

    Position part({{inside(last).column + 1, inside(last).row + 1}, position.mineCount()});
    std::vector<Cell> given;
    forEachWithin(reachOfAChain, cell, board, [&](Cell each) {
        part.set(inside(each), position[each]);
        if (!position.isFlagged(each) || each == cell) return;
        solver.proveByNumbers(each);
        if (solver[each] == solver::CellStatus::Mine) given.push_back(inside(each));
    });
    const Evidence evidence(part, given);
    Prover prover(evidence);
    const std::optional<Proof> chain = proofByChain({{inside(cell)}, is, inside(cell)}, evidence, prover);
    return chain ? chain->pattern : Pattern::Arrangements;
}

/// For a reveal that was provably safe or a mine. `solver` must never have used the total.
std::optional<Pattern> patternOfReveal(const Reveal& reveal, const Position& position,
                                       solver::IncrementalSolver& solver) {
    const CellContent is = reveal.verdict == Verdict::Safe ? CellContent::Safe : CellContent::Mine;
    if (const std::optional<Pattern> pattern = patternByNumbers(reveal.cell, is, position, solver)) return pattern;
    if (!solver.proveByNumbers(reveal.cell)) return std::nullopt;
    return Pattern::MineCount;
}

}  // namespace

bool hasFullyFlaggedNumber(Cell cell, const Position& position, const solver::IncrementalSolver& solver) {
    const Grid grid = position.grid();
    return std::ranges::any_of(grid.neighboursOf(cell), [&](Cell number) {
        if (position.isCovered(number)) return false;
        int flags = 0;
        forEachWithin(1, number, grid, [&](Cell near) {
            if (position.isFlagged(near) && solver[near] == solver::CellStatus::Mine) ++flags;
        });
        return position.clueAt(number) == flags;
    });
}

std::optional<Pattern> patternByNumbers(Cell cell, CellContent is, const Position& position,
                                        solver::IncrementalSolver& solver) {
    if (is == CellContent::Safe && hasFullyFlaggedNumber(cell, position, solver)) return Pattern::OneNumber;
    solver.proveByNumbers(cell);
    if (solver[cell] != (is == CellContent::Safe ? solver::CellStatus::Safe : solver::CellStatus::Mine))
        return std::nullopt;
    return patternNearby(cell, is, position, solver);
}

std::vector<std::optional<Pattern>> patternsOfReveals(const replay::Recording& recording, const Review& review,
                                                      const std::stop_token& stop) {
    std::vector<std::optional<Pattern>> patterns(review.reveals.size());
    PlaythroughWithSolver played(recording.facts);
    std::size_t applied = 0;
    for (std::size_t index = 0; index < patterns.size() && !stop.stop_requested(); ++index) {
        const Reveal& reveal = review.reveals[index];
        if (reveal.verdict != Verdict::Safe && reveal.verdict != Verdict::KnownMine) continue;
        while (applied < reveal.logIndex) played.apply(recording.log[applied++]);
        patterns[index] = patternOfReveal(reveal, played.game().position(), played.solver());
    }
    return patterns;
}

}  // namespace minesweeper::coach
