#include "coach/review/review.hpp"

#include <optional>

#include "coach/review/playthrough_with_solver.hpp"

namespace minesweeper::coach {
namespace {

/// Nothing for a guess that may be poor, or past the bound. Those take the whole board.
std::optional<Judgement> judgeIncrementally(Cell cell, solver::IncrementalSolver& solver) {
    const Judgement safe{.cell = cell, .verdict = Verdict::Safe};
    solver.proveByNumbers(cell);
    if (solver[cell] == solver::CellStatus::Safe) return safe;
    const std::optional<solver::IncrementalSolver::Risk> risk = solver.riskAt(cell);
    if (!risk) return std::nullopt;
    const auto judged = [&](Verdict verdict) { return Judgement{cell, verdict, risk->odds, risk->lowest}; };
    if (risk->odds == 0) return safe;
    if (risk->odds == 1) return judged(Verdict::KnownMine);
    if (risk->lowest == 0 && !risk->lowestInPocket) return judged(Verdict::NeedlessGuess);
    if (solver::isFarRiskier(risk->odds, risk->lowestInPocket.value_or(risk->lowest))) return std::nullopt;
    Judgement forced = judged(Verdict::ForcedGuess);
    forced.isUnavoidable = risk->lowestInPocket.has_value();
    return forced;
}

Judgement judgeTarget(Cell cell, PlaythroughWithSolver& played) {
    const Position& position = played.game().position();
    if (played.game().openCount() == 0) {
        const double density = static_cast<double>(position.mineCount()) / position.grid().cellCount();
        return {.cell = cell, .verdict = Verdict::First, .odds = density, .safest = density};
    }
    if (const std::optional<Judgement> judgement = judgeIncrementally(cell, played.solver())) return *judgement;
    return judgeReveal(position, solver::analyse(position), cell);
}

double progressOf(const Game& game) {
    return static_cast<double>(game.openCount()) / (game.grid().cellCount() - game.position().mineCount());
}

}  // namespace

Review reviewOf(const replay::Recording& recording, const std::stop_token& stop) {
    return reviewInSteps(recording).finishUnlessStopped(stop).value_or(Review{});
}

Steps<Review> reviewInSteps(const replay::Recording& recording) {
    Review review;
    PlaythroughWithSolver played(recording.facts);
    const Game& game = played.game();
    for (std::size_t index = 0; index < recording.log.size() && !played.hasEnded(); ++index) {
        const replay::LogEntry& entry = recording.log[index];
        std::vector<Judgement> judgements;
        for (const Cell cell : played.targetsOfEntry(entry)) {
            judgements.push_back(judgeTarget(cell, played));
            co_yield EndOfStep{};
        }

        played.apply(entry);
        for (const Judgement& judgement : judgements) {
            review.reveals.push_back(
                {judgement, entry.time, index, progressOf(game), game.layout()->isMine(judgement.cell)});
        }
    }
    co_return review;
}

}  // namespace minesweeper::coach
