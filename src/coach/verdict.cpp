#include "coach/verdict.hpp"

#include "coach/cells.hpp"
#include "coach/hint.hpp"
#include "solver/guess.hpp"

namespace minesweeper {
namespace {

std::optional<Cell> missedSafeCell(const Position& position, const Analysis& analysis, Cell near) {
    if (analysis.safe.empty()) return std::nullopt;
    const std::optional<Cell> easiest = hintFor(position, analysis, near).cell;
    if (easiest && !position.isFlagged(*easiest)) return easiest;
    std::vector<Cell> unflagged = analysis.safe;
    std::erase_if(unflagged, [&](Cell cell) { return position.isFlagged(cell); });
    return unflagged.empty() ? easiest : nearestCells(std::move(unflagged), near, 1).front();
}

}  // namespace

Verdict verdictOn(Cell cell, const Analysis& analysis) {
    if (analysis.odds[cell] == 0) return Verdict::Safe;
    if (analysis.odds[cell] == 1) return Verdict::KnownMine;
    // The player may have seen a proof that lies past the bound, so this is not called a guess.
    if (!analysis.exact) return Verdict::Unknown;
    return guessIn(analysis) == Guess::Needless ? Verdict::NeedlessGuess : Verdict::ForcedGuess;
}

Loss explainLoss(const Position& before, Move move, Cell fatal) {
    const Analysis analysis = analyse(before);
    const bool isFirst = std::ranges::none_of(before.tiles(), isOpen);
    return {.verdict = isFirst ? Verdict::First : verdictOn(fatal, analysis),
            .odds = analysis.odds[fatal],
            .safeCell = missedSafeCell(before, analysis, fatal),
            .byChord = move.kind == MoveKind::Chord};
}

}  // namespace minesweeper
